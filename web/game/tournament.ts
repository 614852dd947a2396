/** Asks the engine how a tournament stands. At a cash table it asks nothing. */

import type { EngineRequest, ReplyTo, Schedule } from "../../workers/protocol";
import type { TableRules } from "../data/table";
import type { DealtHand } from "./state";

export type Ask = <R extends EngineRequest>(request: R) => Promise<ReplyTo<R>>;

export async function scheduleAt(
  ask: Ask,
  { stakes, tournament }: TableRules,
  hand: number,
): Promise<Schedule | null> {
  return (
    tournament && ask({ op: "schedule", stakes, handsPerLevel: tournament.handsPerLevel, hand })
  );
}

/** Once a hand is over, adds the places that it settled. */
export async function withFinishes(
  ask: Ask,
  { seats, tournament }: TableRules,
  hand: DealtHand,
): Promise<DealtHand> {
  if (!tournament || !hand.result) return hand;
  const bySeat = (stacks: number[]) =>
    Array.from({ length: seats }, (_, seat) => stacks[hand.seating.order.indexOf(seat)] ?? 0);
  const [before, after] = [bySeat(hand.hand.setup.stacks), bySeat(hand.result.stacks)];
  const { finishes } = await ask({ op: "finishes", before, after, prizes: tournament.prizes });
  return { ...hand, finishes };
}
