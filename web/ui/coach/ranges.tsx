import { useState } from "preact/hooks";
import type { Basis, DecisionReview, RangeStep } from "../../../workers/protocol";
import { characterOf, type Sitter } from "../../data/cast";
import { Face } from "../cast/sitter";
import type { Units } from "../parts/amounts";
import { Choice } from "../parts/choice";
import { type CastAndUnits, moveName, percent } from "../parts/figures";
import { HandGrid } from "../parts/hand-grid";
import { HANDS } from "../parts/starting-hands";
import { capitalised } from "../parts/wording";
import { Term } from "../terms/glossary";
import { viewsOf } from "./opponents";

const HANDS_SPOKEN = 12;

function Grid({ step: { grid, share } }: { step: RangeStep }) {
  const weighed = HANDS.map((hand, index) => ({ hand, weight: grid[index] ?? 0 }));
  const likeliest = weighed.sort((a, b) => b.weight - a.weight).slice(0, HANDS_SPOKEN);
  const spoken = `${percent(share)} of hands, above all ${likeliest.map(({ hand }) => hand).join(", ")}`;
  return <HandGrid label={spoken} weights={grid} />;
}

function Narrowing({ steps, units }: { steps: RangeStep[]; units: Units }) {
  const [shown, setShown] = useState(steps.length - 1);
  return (
    <>
      <div class="range-steps">
        {steps.map(({ street, move, share }, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={index === shown}
            onClick={() => setShown(index)}
          >
            <small>{move ? capitalised(street) : "Dealt"}</small>{" "}
            <span>{move ? moveName(move, units) : "Any two"}</span> <b>{percent(share)}</b>
          </button>
        ))}
      </div>
      <Grid step={steps[shown] as RangeStep} />
    </>
  );
}

/** It opens on the opponent of whom most is known. */
export function Ranges({ review, cast, units }: CastAndUnits & { review: DecisionReview }) {
  const { ranges } = review;
  const [picked, setPicked] = useState<number | null>(null);
  const [basis, setBasis] = useState<Basis | null>(null);
  const size = ({ steps }: (typeof ranges)[number]) => steps.at(-1)?.share ?? 1;
  const shown =
    ranges.find(({ player }) => player === picked) ??
    [...ranges].sort((a, b) => size(a) - size(b))[0];
  if (!shown) return null;
  const [sound, character] = viewsOf(review).map(
    (view) => view.ranges.find(({ player }) => player === shown.player)?.steps,
  );
  const hasStyle = character && JSON.stringify(character) !== JSON.stringify(sound);
  const seenAs = basis ?? review.basis;
  const { name } = characterOf(cast[shown.player] as Sitter);
  return (
    <section aria-label="Ranges">
      <h3>
        <Term of="range">{ranges.length > 1 ? "Ranges" : "Range"}</Term>
        <small>fuller squares are likelier</small>
      </h3>
      <div class="range-owners">
        {ranges.map(({ player }) => (
          <button
            key={player}
            type="button"
            aria-pressed={player === shown.player}
            onClick={() => setPicked(player)}
          >
            <Face sitter={cast[player] as Sitter} />
            <span>{characterOf(cast[player] as Sitter).name}</span>
          </button>
        ))}
      </div>
      {hasStyle && (
        <Choice<Basis>
          title="As played by"
          options={["sound", "character"]}
          value={seenAs}
          label={(each) => (each === "sound" ? "A sound player" : name)}
          onChange={setBasis}
        />
      )}
      <Narrowing
        key={shown.player}
        steps={(seenAs === "sound" ? sound : character) ?? shown.steps}
        units={units}
      />
    </section>
  );
}
