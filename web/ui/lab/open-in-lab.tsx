import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { DecisionToReview } from "../../../workers/protocol";
import { characterOf, type Sitter } from "../../data/cast";
import { weightsBehind } from "../../data/grading/requests";
import { Icon } from "../parts/icon";
import { useReply } from "../parts/use-reply";
import { edit } from "./inputs";
import { rounded, writeRange } from "./range-text";

/** `cast` is by player. */
interface Props {
  pool: Pick<Pool, "run">;
  question: DecisionToReview;
  /** Whether the verdict on screen is that of the finer solve. */
  isSharp: boolean;
  player: number;
  cast: Sitter[];
}

/** Fills the lab with a decision's cards and the ranges that the coach judged it against. */
export function OpenInLab({ pool, question, isSharp, player, cast }: Props) {
  const [presses, setPresses] = useState(0);
  const { error } = useReply(
    async (signal) => {
      if (presses === 0) return;
      const ranges = await weightsBehind(pool, question, { isSharp, signal });
      const { cards, board } = question.observation;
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
