import type { FinishedHand } from "../finished-hand";
import { readPlayers, withStyles } from "../storage/players";
import type { Store } from "../storage/store";
import { recall } from "./recall";

/** An imported hand with the styles that you have given its players. */
export async function styled(store: Store, hand: FinishedHand): Promise<FinishedHand> {
  return hand.table
    ? hand
    : withStyles(hand, await recall(store, () => readPlayers(store), new Map()));
}
