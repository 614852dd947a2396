/** Files the hands of an import: adds the new ones, and repairs those that were misread. */

import { type FinishedHand, isTournamentHand, withYou } from "../finished-hand";
import { addHand, queueKey, readOrSetAside, type Transaction, transact } from "./database";
import { readRecord, versioned } from "./formats";
import type { Store } from "./store";

/** A hand as a file was just read. */
export interface IncomingHand {
  hand: FinishedHand;
  /** False if the file gives it no time. */
  isDated: boolean;
  /** It may be stored under one of these instead of its own id. */
  formerIds: string[];
  /** An export tells no more than what it was written from, so it repairs nothing. */
  isExport: boolean;
}

/** Ends a repaired hand's key in the queue. Grades outlast a change of `details`. */
export type Repair = "play" | "details";

type Filed = "added" | "repaired" | "known";

/** One transaction. A repaired hand keeps its id, and with it its star, links and puzzles. */
export async function fileImported(store: Store, hands: IncomingHand[]) {
  const distinct = [...new Map(hands.map((each) => [each.hand.id, each])).values()];
  const filed = await transact(await store.database(), (transaction) =>
    Promise.all(distinct.map((incoming) => fileIncoming(transaction, incoming, store))),
  );
  store.arrivals.value += 1;
  const count = (how: Filed) => filed.filter((each) => each === how).length;
  return { added: count("added"), repaired: count("repaired") };
}

async function fileIncoming(transaction: Transaction, incoming: IncomingHand, store: Store) {
  const hands = transaction.objectStore("hands");
  const ids = [incoming.hand.id, ...incoming.formerIds];
  const found = (await Promise.all(ids.map((id) => hands.get(id)))).find(Boolean);
  const stored = found && (await readOrSetAside(transaction, "hands", found, store.report));
  if (!stored) {
    await addHand(transaction, versioned(incoming.hand));
    return "added";
  }
  if (stored === "damaged") {
    await replace(transaction, { ...incoming.hand, id: found.id }, "play");
    return "repaired";
  }
  if (stored === "newer" || stored.table || incoming.isExport) return "known";
  const isClaimed = incoming.hand.you === null && stored.you !== null;
  const hand = {
    ...((isClaimed && withYou(incoming.hand, stored.you as number)) || incoming.hand),
    id: stored.id,
    time: incoming.isDated ? incoming.hand.time : stored.time,
    importedAt: stored.importedAt,
  };
  const [before, after] = [comparable(stored), comparable(hand)];
  if (before.whole === after.whole) return "known";
  await replace(transaction, hand, before.play === after.play ? "details" : "play");
  return "repaired";
}

/** The schema puts fields in one order. */
function comparable(hand: FinishedHand) {
  const source = hand.source && { ...hand.source, isTournament: isTournamentHand(hand) };
  const read = readRecord("hands", versioned({ ...hand, source })) as FinishedHand;
  return { whole: JSON.stringify(read), play: JSON.stringify([read.record, read.you]) };
}

/** Its key differs from a new hand's, so that work under way on the old version cannot clear it. */
export async function replace(transaction: Transaction, hand: FinishedHand, repair: Repair) {
  await Promise.all([
    transaction.objectStore("hands").put(versioned(hand)),
    transaction.objectStore("unsummarised").put(null, [...queueKey(hand), repair]),
  ]);
}
