import { useState } from "preact/hooks";
import type { Card, DecisionReview, SolvedStrategy } from "../../../workers/protocol";
import type { Units } from "../parts/amounts";
import { frequency, moveName, percent } from "../parts/figures";
import { HandGrid, Mix, toneAt } from "../parts/hand-grid";
import { HANDS, squareOf } from "../parts/starting-hands";
import { Term } from "../terms/glossary";

/** Holds the solution's place until it comes. */
const UNSOLVED: Pick<SolvedStrategy, "chances" | "overall" | "grid" | "mixes"> = {
  chances: [],
  overall: [],
  grid: [],
  mixes: [],
};

interface Props {
  review: DecisionReview;
  cards: Card[];
  units: Units;
}

function figure(chance: number | undefined): string {
  return chance === undefined ? "–" : frequency(chance);
}

/** What the solver does with each hand that the player could hold. */
export function Strategy({ review: { solution, options, call }, cards, units }: Props) {
  const held = squareOf(cards);
  const [picked, onPick] = useState(held);
  const { chances, overall, grid, mixes } = solution ?? UNSOLVED;
  const actions = options
    .map(({ move }, place) => ({ place, name: moveName(move, units), kind: move.kind }))
    .filter(({ kind }) => kind !== "fold" || call > 0);

  const standing = (square: number) => {
    if (!mixes[square]?.length) return "not in your range";
    // A weight that was rounded away is still above nothing.
    return `${percent(grid[square] || Number.MIN_VALUE)} as likely as your likeliest hand`;
  };
  const describe = (square: number) => {
    const mix = actions.flatMap(({ name, place }) => {
      const chance = mixes[square]?.[place];
      return chance ? `${name} ${frequency(chance)}` : [];
    });
    return [HANDS[square], square === held ? "your hand" : [], standing(square), mix]
      .flat()
      .join(", ");
  };
  return (
    <section class="strategy" aria-label="Your strategy">
      <h3>
        <span>
          Your whole <Term of="range" />
        </span>
        <small>your hand is ringed</small>
      </h3>
      <div class="overall-mix" aria-hidden="true">
        <Mix shares={overall} />
      </div>
      <HandGrid
        label={solution ? "The solver's strategy for each hand" : "Not solved yet"}
        weights={grid}
        mixes={mixes}
        marked={held}
        {...(solution && { picking: { picked, onPick, describe } })}
      />
      <p class="aside">
        {solution ? `${HANDS[picked]} is ${standing(picked)}.` : "The solve fills this in."}
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">Range</th>
            <th scope="col">{HANDS[picked]}</th>
            <th scope="col">Your cards</th>
          </tr>
        </thead>
        <tbody>
          {actions.map(({ name, place }) => (
            <tr key={place}>
              <th scope="row">
                <i data-tone={toneAt(place)} />
                {name}
              </th>
              <td>{figure(overall[place])}</td>
              <td>{figure(mixes[picked]?.[place])}</td>
              <td>{figure(chances[place])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
