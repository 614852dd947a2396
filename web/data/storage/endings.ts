/**
 * A hand's id is drawn at the deal, so two copies of a table can finish one hand in two ways.
 * Every ending is kept: the first under that id, the others as `ID-ending-2` and so on.
 */

import type { HandRecord } from "../../../workers/protocol";
import type { FinishedHand } from "../finished-hand";
import { addHand, readOrSetAside, type Transaction } from "./database";
import { type Flaw, versioned } from "./formats";

/** As it is stored, which may be damaged or of a newer version. */
export type Ending = { id: string; time?: number; record?: Partial<HandRecord> };

export function dealtId(id: string): string {
  return id.replace(/-ending-\d+$/, "");
}

export function isSamePlay(one: Ending, other: Ending): boolean {
  return String(one.record?.actions) === String(other.record?.actions);
}

/** `id` itself if it is free. */
export function freeId(id: string, isTaken: (id: string) => boolean): string {
  let free = id;
  for (let ending = 2; isTaken(free); ending++) free = `${dealtId(id)}-ending-${ending}`;
  return free;
}

export async function endingsOf(transaction: Transaction, id: string): Promise<Ending[]> {
  const dealt = dealtId(id);
  const near = IDBKeyRange.bound(dealt, `${dealt}-ending-:`); // a colon sorts after the digits
  const stored: Ending[] = await transaction.objectStore("hands").getAll(near);
  return stored.filter((each) => dealtId(each.id) === dealt);
}

/** Adds the hand unless this ending is there already, and tells the id that it has here. */
export async function keepEnding(
  transaction: Transaction,
  hand: FinishedHand,
  report: (flaw: Flaw) => void,
): Promise<{ id: string; isNew: boolean }> {
  const endings: Ending[] = [];
  for (const each of await endingsOf(transaction, hand.id))
    if ((await readOrSetAside(transaction, "hands", each, report)) !== "damaged")
      endings.push(each);
  // An imported hand's id comes from its content, so it has no other ending.
  const known = endings.find((each) => (hand.table ? isSamePlay(each, hand) : each.id === hand.id));
  if (known) return { id: known.id, isNew: false };
  const id = freeId(hand.id, (taken) => endings.some((each) => each.id === taken));
  await addHand(transaction, versioned({ ...hand, id }));
  return { id, isNew: true };
}

/** One hand of each number, oldest first: the one that left the stacks which the next began with. */
export function leadingUpTo(stacks: number[], hands: FinishedHand[]): FinishedHand[] {
  const line: FinishedHand[] = [];
  for (const number of [...new Set(hands.map(({ table }) => table?.number))].reverse()) {
    const next = line[0]?.record.setup.stacks ?? stacks;
    const fit = ({ result }: FinishedHand) =>
      result.stacks.filter((stack) => next.includes(stack)).length;
    const rivals = hands.filter(({ table }) => table?.number === number);
    line.unshift(rivals.reduce((best, rival) => (fit(rival) > fit(best) ? rival : best)));
  }
  return line;
}
