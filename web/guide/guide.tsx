import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Turn } from "../../workers/protocol";
import { prefer, preferences } from "../app/preferences";
import { Icon } from "../parts/icon";
import { useReply } from "../parts/use-reply";
import type { Dealer, House, Scene } from "../table/dealer";
import { See } from "../terms/lesson-link";
import { likeliest, type Tip, tipsFor } from "./tips";

/** How many of a turn's tips have been read, kept while you visit a lesson. */
const read = signal<{ turn: Turn | null; tips: number }>({ turn: null, tips: 0 });

/** The hand in which you were guided through a decision after the flop. It outlives a review. */
let lastGuided: string | undefined;
preferences.subscribe(({ guide }) => {
  if (guide === "off") lastGuided = undefined;
});

/** Like any bot, the adviser is sent only your observation. */
function useAdvice(pool: House["pool"], turn: Turn | null): string | undefined {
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

/** The guide stays past hands that end for you before the flop, which show too little. */
function useFarewell(scene: Scene | null, turn: Turn | null): void {
  const hand = scene?.table.hand?.id;
  const isPastFlop = Boolean(turn?.observation.board.length);
  useEffect(() => {
    if (hand && lastGuided && hand !== lastGuided) {
      prefer("guide", "off");
    } else if (isPastFlop) {
      lastGuided = hand;
    }
  }, [hand, isPastFlop]);
}

export function Guide({ dealer, pool }: { dealer: Dealer; pool: House["pool"] }) {
  const [scene, turn] = [dealer.scene.value, dealer.turn.value];
  const advice = useAdvice(pool, turn);
  useFarewell(scene, turn);
  if (!scene) return null;
  const units = { unit: preferences.value.unit, bigBlind: scene.hand.hand.setup.bigBlind };
  const tips = tipsFor(scene, turn, units);
  const at = read.value.turn === turn ? read.value.tips : 0;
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
            read.value = { turn, tips: at + 1 };
          }}
        >
          <Icon name="right" />
        </button>
      )}
    </>
  );
}
