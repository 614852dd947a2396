import { useState } from "preact/hooks";
import type { Card, DecisionReview, SolvedStrategy } from "../../../workers/protocol";
import type { Units } from "../parts/amounts";
import { frequency, moveName, percent } from "../parts/figures";
import { HandGrid, Mix, toneAt } from "../parts/hand-grid";
import { HANDS, squareOf } from "../parts/starting-hands";
import { Term } from "../terms/glossary";

interface Props {
  review: DecisionReview;
  solution: SolvedStrategy;
  cards: Card[];
  units: Units;
}

function figure(chance: number | undefined): string {
  return chance === undefined ? "–" : frequency(chance);
}

/** What sound play does with each hand that the player could hold. */
export function Strategy({ review: { options, call }, solution, cards, units }: Props) {
  const held = squareOf(cards);
  const [picked, onPick] = useState(held);
  const { chances, overall, grid, mixes } = solution;
  // Tones go by place, so a row without a call keeps an empty place for it.
  const hasCall = options.some(({ move }) => move.kind === "call" || move.kind === "check");
  const byTone = (mix: number[]) => (hasCall ? mix : [...mix.slice(0, 1), 0, ...mix.slice(1)]);
  const toneOf = (place: number) => toneAt(hasCall || place === 0 ? place : place + 1);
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
        <small>in sound play</small>
      </h3>
      <div class="overall-mix" aria-hidden="true">
        <Mix shares={byTone(overall)} />
      </div>
      <HandGrid
        label="Sound play with each hand"
        weights={grid}
        mixes={mixes.map(byTone)}
        marked={held}
        picking={{ picked, onPick, describe }}
      />
      <p class="aside">
        Your hand is ringed. {HANDS[picked]} is {standing(picked)}.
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
                <i data-tone={toneOf(place)} />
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
