/** What you have said of the players in imported hands: their styles, and which of them you are. */

import { type FinishedHand, withYou } from "../finished-hand";
import { keyOfSeat } from "../player-keys";
import { type Transaction, transact } from "./database";
import { type Kinds, readRecord, versioned } from "./formats";
import { replace } from "./imported-hands";
import type { Store } from "./store";

const BATCH = 500;

export type Player = Kinds["players"];
export type Players = Map<string, Player>;

export async function readPlayers(store: Store): Promise<Players> {
  const stored = await (await store.database()).getAll("players");
  const read = stored
    .map((one) => readRecord("players", one))
    .filter((one) => typeof one !== "string");
  return new Map(read.map((player) => [player.id, player]));
}

export async function savePlayer(store: Store, id: string, said: Partial<Player>): Promise<void> {
  const before = (await readPlayers(store)).get(id) ?? { style: null, isYou: false };
  await (await store.database()).put(
    "players",
    versioned({ ...before, ...said, id, time: Date.now() }),
  );
}

/** The stored hand has no styles, so that changing one rewrites nothing. */
export function withStyles(hand: FinishedHand, known: Players): FinishedHand {
  const styleOf = (player: number) => known.get(keyOfSeat(hand, player) ?? "")?.style ?? null;
  const players = hand.players.map(({ name }, player) => ({
    name,
    style: player === hand.you ? null : styleOf(player),
  }));
  return { ...hand, players };
}

/** Null unless the hand has nobody as you, and one of its players can be. */
export function claimed(hand: FinishedHand, isYou: (key: string) => boolean): FinishedHand | null {
  if (hand.you !== null) return null;
  const yours = [...hand.players.keys()].filter((player) => isYou(keyOfSeat(hand, player) ?? ""));
  return yours.map((player) => withYou(hand, player)).find(Boolean) ?? null;
}

/** Those that `change` gives back are summarised and graded again. */
async function changeHands(
  store: Store,
  ids: string[],
  change: (hand: FinishedHand) => FinishedHand | null,
) {
  const changeOne = async (transaction: Transaction, id: string) => {
    const hand = readRecord("hands", await transaction.objectStore("hands").get(id));
    const changed = typeof hand === "object" && change(hand);
    if (changed) await replace(transaction, changed, "play");
  };
  for (let start = 0; start < ids.length; start += BATCH) {
    const some = ids.slice(start, start + BATCH);
    await transact(await store.database(), (each) =>
      Promise.all(some.map((id) => changeOne(each, id))),
    );
    store.arrivals.value += 1;
  }
}

/** Remembers that you are this player, in these hands and in those of later imports. */
export async function claimPlayer(store: Store, key: string, ids: string[]): Promise<void> {
  await savePlayer(store, key, { isYou: true, style: null });
  await changeHands(store, ids, (hand) => claimed(hand, (other) => other === key));
}

/** `ids` are your hands against them, whose grades the style may change. */
export async function setStyle(store: Store, key: string, style: Player["style"], ids: string[]) {
  await savePlayer(store, key, { style });
  await changeHands(store, ids, (hand) => hand);
}
