import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Frame, Turn } from "../../../workers/protocol";
import { prefer, preferences } from "../../app/preferences";
import type { Dealer, DealerContext, Scene } from "../../game/dealer";
import { Icon } from "../parts/icon";
import { useReply } from "../parts/use-reply";
import { See } from "../terms/lesson-link";
import { isPrepared } from "./prepared-hand";
import { likeliest, type Tip, tipsFor } from "./tips";

export { openGuidedTable } from "./guided-table";

/** How many tips of a turn or a hand's end have been read, kept while you visit a lesson. */
const read = signal<{ moment: Turn | Frame | null; tips: number }>({ moment: null, tips: 0 });

/** By table, the hand after which the guide leaves. It outlives a review. */
const lastGuided = new Map<string, string>();
preferences.subscribe(({ guide }) => {
  if (guide === "off") lastGuided.clear();
});

/** Like any bot, the adviser is sent only your observation. */
function useAdvice(pool: DealerContext["pool"], turn: Turn | null): string | undefined {
  return useReply(
    async (signal) => {
      if (!turn) return undefined;
      const { observation } = turn;
      const { strategy } = await pool.spread(
        { op: "decide", observation, style: "balanced", difficulty: "hard", seed: 0 },
        { priority: "bot", signal },
      );
      return likeliest(strategy, turn);
    },
    [turn],
  ).value;
}

/** It leaves at the deal that follows the prepared hand, or any that you played past the flop. */
function useLeaveAfterHand(scene: Scene | null, turn: Turn | null): void {
  const [table, hand] = [scene?.table.id, scene?.table.hand?.id];
  const isPreparedHand = Boolean(scene && isPrepared(scene.hand.hand));
  const isLast = isPreparedHand || Boolean(turn?.observation.board.length);
  useEffect(() => {
    if (!table || !hand) return;
    if ((lastGuided.get(table) ?? hand) !== hand) prefer("guide", "off");
    else if (isLast) lastGuided.set(table, hand);
  }, [table, hand, isLast]);
}

export function Guide({ dealer, pool }: { dealer: Dealer; pool: DealerContext["pool"] }) {
  const [scene, turn] = [dealer.scene.value, dealer.turn.value];
  const advice = useAdvice(pool, turn);
  useLeaveAfterHand(scene, turn);
  if (!scene) return null;
  const units = { unit: preferences.value.unit, bigBlind: scene.hand.hand.setup.bigBlind };
  const tips = tipsFor(scene, turn, units);
  const moment = turn ?? scene.frame;
  const at = read.value.moment === moment ? read.value.tips : 0;
  const { title, text, lesson } = tips[at] as Tip;
  const hasMore = at + 1 < tips.length;
  return (
    <>
      <p aria-live="polite">
        <See lesson={lesson}>
          <b>{title}.</b>
        </See>{" "}
        {text} {advice && !hasMore && <b>A balanced player would most often {advice}.</b>}
      </p>
      {hasMore && (
        <button
          type="button"
          class="quiet next-tip"
          aria-label="Next tip"
          onClick={() => {
            read.value = { moment, tips: at + 1 };
          }}
        >
          <Icon name="right" />
        </button>
      )}
    </>
  );
}
