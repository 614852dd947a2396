import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Observation, Reads, Weights } from "../../../workers/protocol";
import { characterOf, type Sitter } from "../../data/cast";
import { Icon } from "../parts/icon";
import { useReply } from "../parts/use-reply";
import { edit } from "./inputs";
import { writeRange } from "./range-text";

const DIGITS_KEPT = 2;
const DECIMALS_KEPT = 4;

/** `reads` and `cast` are by player. */
interface Props {
  pool: Pick<Pool, "ask">;
  observation: Observation;
  player: number;
  reads: Reads;
  cast: Sitter[];
}

/** Rounding lets neighbouring holdings share a term. */
function rounded(weights: Weights): Weights {
  const round = (weight: number) =>
    Number(Number(weight.toPrecision(DIGITS_KEPT)).toFixed(DECIMALS_KEPT));
  return Object.fromEntries(Object.entries(weights).map(([name, each]) => [name, round(each)]));
}

/** Fills the lab with a decision's cards and the ranges that the coach judged it against. */
export function OpenInLab({ pool, observation, player, reads, cast }: Props) {
  const [presses, setPresses] = useState(0);
  const { error } = useReply(
    async (signal) => {
      if (presses === 0) return;
      const request = { op: "beliefs", observation, reads } as const;
      const { ranges } = await pool.ask(request, { signal });
      const { cards, board } = observation;
      const nameOf = (each: number) => characterOf(cast[each] as Sitter).name;
      const rivals = ranges.map((range) => ({
        name: nameOf(range.player),
        text: writeRange(rounded(range.weights), [...cards, ...board]),
      }));
      const hands = [{ name: nameOf(player), text: cards.join("") }, ...rivals];
      edit({ hands, board: board.join(" "), dead: "" });
      location.hash = "#/equity";
    },
    [presses],
  );
  return (
    <>
      <button type="button" class="quiet filled" onClick={() => setPresses(presses + 1)}>
        <Icon name="equity" /> Open in the equity lab
      </button>
      {error && <p role="alert">{error.message}</p>}
    </>
  );
}
