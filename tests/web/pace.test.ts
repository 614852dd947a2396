import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Dealer } from "../../web/game/dealer";
import { pauseBefore } from "../../web/game/pace";
import { DEFAULT_RULES, openTable } from "../../web/game/state";

const PAUSE = pauseBefore("bot", "normal");

function waitingFor(player: number) {
  return {
    hand: { actions: [] },
    seating: { order: [0, 1] },
    frames: [{ cause: "action", actor: player, players: [] }],
    turn: { player, observation: { actions: [] } },
  };
}

/** A table where the bot acts first, thinking by way of `think`, and then it is your turn. */
function dealerWith(think: () => Promise<unknown>) {
  const pool = {
    ask: async ({ op }: { op: string }) => waitingFor(op === "deal" ? 1 : 0),
    spread: () => think().then(() => ({ action: "cc" })),
  };
  const context = { pool, store: { save: async () => true }, pace: () => "normal" };
  return new Dealer(openTable({ ...DEFAULT_RULES, seats: 2 }, 1), context as never, () => {});
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([0, PAUSE / 2, PAUSE - 2])(
  "thinking for %i ms does not change the pause",
  async (time) => {
    const dealer = dealerWith(() => new Promise((resolve) => setTimeout(resolve, time)));
    await vi.advanceTimersByTimeAsync(PAUSE - 1);
    expect(dealer.scene.value?.frame.actor).toBe(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(dealer.scene.value?.frame.actor).toBe(0);
  },
);

test("a failed step is reported, and trying again carries on with the hand", async () => {
  const dealer = dealerWith(
    vi.fn().mockRejectedValueOnce(new Error("no worker")).mockResolvedValue(null),
  );
  await vi.runAllTimersAsync();
  expect(dealer.fault.value?.message).toBe("no worker");
  dealer.fault.value?.retry();
  await vi.runAllTimersAsync();
  expect([dealer.fault.value, dealer.turn.value?.player, dealer.table.value.handNumber]).toEqual([
    null,
    0,
    1,
  ]);
});
