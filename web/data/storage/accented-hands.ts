/**
 * Version 0.1.0 gave an imported hand another id if a name in it has letters outside ASCII. A backup
 * can so hold a hand that is here already under the other id.
 */

import type { FinishedHand } from "../finished-hand";
import type { Transaction } from "./database";
import { readRecord } from "./formats";

const ACCENTS = /\P{ASCII}+/gu;
const READ_AT_ONCE = 1000;

/** The same for both readings of a hand. Null if it can have had only one id. */
function likenessOf({ source, players, record }: FinishedHand): string | null {
  const names = players.map(({ name }) => name).join("\n");
  const masked = names.replace(ACCENTS, "?");
  if (!source?.number || masked === names) return null;
  const { stacks, bigBlind } = record.setup;
  const depths = stacks.map((stack) => stack / bigBlind);
  const actions = record.actions.map((action) => action.split(" ")[0]);
  return JSON.stringify([source.number, masked, depths, record.holes, record.runout, actions]);
}

export class AccentedHands {
  private ids: Map<string, string> | null = null;

  /** The id that the hand has here, or would have. Stored hands are read once, at the first need. */
  async idOf(transaction: Transaction, hand: FinishedHand): Promise<string> {
    const likeness = likenessOf(hand);
    if (!likeness || (await transaction.objectStore("hands").count(hand.id))) return hand.id;
    this.ids ??= await idsByLikeness(transaction);
    return this.ids.get(likeness) ?? hand.id;
  }
}

async function idsByLikeness(transaction: Transaction): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (let after: string | undefined = ""; after !== undefined; ) {
    const range = IDBKeyRange.lowerBound(after, true);
    const some: { id: string }[] = await transaction
      .objectStore("hands")
      .getAll(range, READ_AT_ONCE);
    for (const stored of some) {
      const hand = readRecord("hands", stored);
      const likeness = typeof hand === "object" && likenessOf(hand);
      if (likeness) ids.set(likeness, stored.id);
    }
    after = some.at(-1)?.id;
  }
  return ids;
}
