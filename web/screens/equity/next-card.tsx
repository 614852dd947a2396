import { useState } from "preact/hooks";
import type { Card } from "../../../workers/protocol";
import { edit } from "../../ui/lab/inputs";
import { tint } from "../../ui/lab/next-cards";
import { CardFace } from "../../ui/parts/card";
import { Choice } from "../../ui/parts/choice";
import { DECK } from "../../ui/parts/deck";
import { percent } from "../../ui/parts/figures";
import { counted } from "../../ui/parts/wording";
import { fineError, finePercent } from "./figures";
import type { Findings } from "./use-lab";

/** A change in equity that gets the full colour, and the least that counts as one. */
const LARGE_SWING = 0.3;
const SMALL_SWING = 0.02;

function summarise(swings: number[], stderr: number): string {
  const ups = swings.filter((swing) => swing > SMALL_SWING).length;
  const downs = swings.filter((swing) => swing < -SMALL_SWING).length;
  const method = stderr > 0 ? `Sampled, each ${fineError(stderr)} or better.` : "Exact.";
  return `Of ${counted(swings.length, "card")}, ${ups} raise and ${downs} lower this hand’s equity by over ${100 * SMALL_SWING} points. ${method} Choose one to deal it.`;
}

/** One hand's equity after each card that can come. */
export function NextCard({ findings: { inspection, overall, byCard } }: { findings: Findings }) {
  const [picked, setPicked] = useState(0);
  if (!inspection || !overall || !byCard)
    return <small>With a flop or a turn, this shows what each next card does to a hand.</small>;
  const hand = picked < inspection.hands.length ? picked : 0;
  const equityAfter = (card: Card) => byCard[card]?.equity[hand];
  const swingOf = (equity: number) => equity - (overall.equity[hand] ?? 0);
  const swings = DECK.flatMap((card) => equityAfter(card) ?? []).map(swingOf);
  const stderr = Math.max(...DECK.map((card) => byCard[card]?.stderr[hand] ?? 0));
  return (
    <>
      <Choice
        title="For hand"
        options={[...inspection.hands.keys()]}
        value={hand}
        label={(index) => index + 1}
        onChange={setPicked}
      />
      <div class="next-cards">
        {DECK.map((card) => {
          const equity = equityAfter(card);
          return (
            <button
              key={card}
              type="button"
              disabled={equity === undefined}
              title={equity === undefined ? undefined : finePercent(equity)}
              style={{ background: tint(equity === undefined ? 0 : swingOf(equity) / LARGE_SWING) }}
              onClick={() => edit({ board: [...inspection.board, card].join(" ") })}
            >
              <CardFace card={card} />
              {equity === undefined ? "–" : percent(equity).replace("%", "")}
            </button>
          );
        })}
      </div>
      <small>
        {DECK.every((card) => card in byCard) ? summarise(swings, stderr) : "Counting…"}
      </small>
    </>
  );
}
