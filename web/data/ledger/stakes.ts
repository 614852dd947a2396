/** What each stake's pots paid in rake. formats/stake_rakes.py groups a file's hands alike. */

import type { HandSummary, StakePots } from "../../../workers/protocol";
import { type FinishedHand, isTournamentHand } from "../finished-hand";

/** The engine looks at no more. */
const MOST_POTS = 200;

export type PotsByStake = Record<string, StakePots["pots"]>;

/** Null unless it is an imported cash hand. */
export function stakeKeyOf(hand: FinishedHand): string | null {
  if (!hand.source || isTournamentHand(hand)) return null;
  const { currency, chipsPerUnit } = hand.source;
  const { bigBlind, structure, stacks } = hand.record.setup;
  return [currency, bigBlind / chipsPerUnit, structure, stacks.length === 2].join();
}

export function addPot(seen: PotsByStake, hand: FinishedHand, { pot, board }: HandSummary): void {
  const key = stakeKeyOf(hand);
  if (key === null || board.length === 0) return;
  const pots = seen[key] ?? [];
  if (pots.length < MOST_POTS)
    seen[key] = [...pots, [pot, hand.source?.rake ?? 0, hand.record.setup.bigBlind]];
}

/** Such as "USD 0.25 0.5 no-limit". Empty for a tournament, and with no currency for chips. */
export function stakesLabel(hand: FinishedHand): string {
  const { currency = "", chipsPerUnit = 1 } = hand.source ?? {};
  const { smallBlind, bigBlind, structure } = hand.record.setup;
  if (isTournamentHand(hand)) return "";
  return [currency, smallBlind / chipsPerUnit, bigBlind / chipsPerUnit, structure].join(" ");
}

export function stakesIn(label: string) {
  const [currency = "", small, big, structure = ""] = label.split(" ");
  return { currency, small: Number(small), big: Number(big), structure };
}
