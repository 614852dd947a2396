/** Summaries and grades in columns, a thousand hands to a block. See docs/stored-formats.md. */

import {
  type Card,
  type HandSummary,
  POSITIONS,
  type Position,
  STATISTICS,
} from "../../../workers/protocol";
import { type FinishedHand, isTournamentHand } from "../finished-hand";
import { type Frequency, frequencyLeakKey, samplesOf } from "./frequencies";
import { costOf, type Reviewed, SEATS, stakeOf } from "./graded";
import { isWithin, leakKey, leakOf } from "./leaks";
import { stakesLabel } from "./stakes";

export const BLOCK_SIZE = 1000;
/** In place of a card that is not known, and of your position in a hand that you were not in. */
export const ABSENT = 255;
export const CARDS_IN_ROW = 7;
const MOST_IN_A_BYTE = 255;
/** A decision shows a frequency leak if sound play does otherwise this often. */
const TELLING_CHANCE = 0.1;

/** From the mildest to the worst. */
export const GRADES = ["best", "close", "inaccuracy", "mistake", "blunder"] as const;
/** `none`: you had no decision. `refused`: the coach cannot judge the hand. */
export const MARKS = ["ungraded", "refused", "none", ...GRADES] as const;
export type Mark = (typeof MARKS)[number];

export const POT_TYPES = ["limped", "raised", "3-bet", "4-bet", "bomb"] as const;
const PLAYED_HERE = "Played here";

/** Amounts are yours, in big blinds. */
export interface Block {
  /** Empty for a hand that was deleted. */
  ids: string[];
  /** What `room`, `stakes` and `batch` stand for. The first is empty. */
  labels: string[];
  room: Uint16Array;
  stakes: Uint16Array;
  /** The import that brought it. */
  batch: Uint16Array;
  players: Uint8Array;
  potType: Uint8Array;
  /** Your result and your share of the rake, in the hand's currency or chips. */
  money: Float64Array;
  rake: Float64Array;
  time: Float64Array;
  net: Float32Array;
  expected: Float32Array;
  pot: Float32Array;
  loss: Float32Array;
  /** The sum of your decisions' stakes. */
  stake: Float32Array;
  /** Your two, then the board. */
  cards: Uint8Array;
  position: Uint8Array;
  imported: Uint8Array;
  tournament: Uint8Array;
  mark: Uint8Array;
  counts: Uint8Array;
  chances: Uint8Array;
  /**
   * One entry for each faulty decision: its hand's place in the block, the count of actions before
   * it, its leak's key, and its loss.
   */
  faults: { at: number[]; decision: number[]; leak: string[]; loss: number[] };
  /** One entry for each `Sample`, placed as a fault is. */
  samples: {
    at: number[];
    decision: number[];
    frequency: Frequency[];
    taken: number[];
    usual: number[];
  };
}

export interface Row {
  block: Block;
  at: number;
  /** Counted over all blocks. */
  number: number;
  time: number;
}

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

export function cardCode(card: Card): number {
  return DECK.indexOf(card);
}

export function cardOf(code: number): Card {
  return DECK[code] as Card;
}

/** One number for two card codes, in either order. */
export function pairCode([one = ABSENT, other = ABSENT]: (number | undefined)[]): number {
  return (Math.max(one, other) << 8) | Math.min(one, other);
}

export function emptyBlock(): Block {
  const amounts = () => new Float32Array(BLOCK_SIZE);
  const bytes = (each = 1) => new Uint8Array(BLOCK_SIZE * each);
  return {
    ids: [],
    labels: [""],
    room: new Uint16Array(BLOCK_SIZE),
    stakes: new Uint16Array(BLOCK_SIZE),
    batch: new Uint16Array(BLOCK_SIZE),
    players: bytes(),
    potType: bytes(),
    money: new Float64Array(BLOCK_SIZE),
    rake: new Float64Array(BLOCK_SIZE),
    time: new Float64Array(BLOCK_SIZE),
    net: amounts(),
    expected: amounts(),
    pot: amounts(),
    loss: amounts(),
    stake: amounts(),
    cards: bytes(CARDS_IN_ROW).fill(ABSENT),
    position: bytes().fill(ABSENT),
    imported: bytes(),
    tournament: bytes(),
    mark: bytes(),
    counts: bytes(STATISTICS.length),
    chances: bytes(STATISTICS.length),
    faults: { at: [], decision: [], leak: [], loss: [] },
    samples: { at: [], decision: [], frequency: [], taken: [], usual: [] },
  };
}

export function appendHand(block: Block, hand: FinishedHand, summary: HandSummary): void {
  writeHand(block, block.ids.push(hand.id) - 1, hand, summary);
}

/** Leaves any grades as they are. */
export function writeHand(block: Block, at: number, hand: FinishedHand, summary: HandSummary) {
  const { you, record, result } = hand;
  const { bigBlind } = record.setup;
  const perUnit = hand.source?.chipsPerUnit ?? 1;
  block.time[at] = hand.time;
  block.room[at] = placeIn(block.labels, hand.table ? PLAYED_HERE : (hand.source?.room ?? ""));
  block.stakes[at] = placeIn(block.labels, stakesLabel(hand));
  block.batch[at] = placeIn(block.labels, String(hand.importedAt ?? ""));
  block.players[at] = hand.players.length;
  block.potType[at] = record.setup.isBombPot
    ? POT_TYPES.indexOf("bomb")
    : Math.min(summary.raises, POT_TYPES.indexOf("4-bet"));
  block.pot[at] = summary.pot / bigBlind;
  block.imported[at] = Number(!hand.table);
  block.tournament[at] = Number(isTournamentHand(hand));
  block.cards.set(summary.board.map(cardCode), at * CARDS_IN_ROW + 2);
  const yours = you === null ? undefined : summary.players[you];
  if (you === null || !yours) {
    block.mark[at] = MARKS.indexOf("none");
    return;
  }
  const net = result.net[you] ?? 0;
  const expected = summary.expected?.[you];
  // Rake is no luck: your share of the pot bears its share of the rake.
  const afterRake = (gain: number) =>
    gain - ((hand.source?.rake ?? 0) * (gain + yours.paid)) / summary.pot;
  const capped = (numbers: number[]) => numbers.map((each) => Math.min(each, MOST_IN_A_BYTE));
  block.net[at] = net / bigBlind;
  block.money[at] = net / perUnit;
  block.rake[at] = ((hand.source?.rake ?? 0) * yours.paid) / (summary.pot || 1) / perUnit;
  block.expected[at] = (expected === undefined ? net : afterRake(expected)) / bigBlind;
  block.cards.set(record.holes[you]?.map(cardCode) ?? [], at * CARDS_IN_ROW);
  block.position[at] = POSITIONS.indexOf(yours.position);
  block.counts.set(capped(yours.counts), at * STATISTICS.length);
  block.chances.set(capped(yours.chances), at * STATISTICS.length);
}

/** Adds the label if it is new. */
export function placeIn(labels: string[], label: string): number {
  const place = labels.indexOf(label);
  return place < 0 ? labels.push(label) - 1 : place;
}

export function labelOf({ block, at }: Row, column: "room" | "stakes" | "batch"): string {
  return block.labels[block[column][at] as number] as string;
}

/** Each typed array of the two has `rows` rows. */
export function copyColumns<T extends object>(from: T, to: T, at: number, rows: number): void {
  for (const [name, column] of Object.entries(from)) {
    if (!ArrayBuffer.isView(column)) continue;
    const [source, target] = [column, to[name as keyof T]] as unknown as [Uint8Array, Uint8Array];
    const width = source.length / rows;
    target.set(source.subarray(at * width, (at + 1) * width), at * width);
  }
}

/** From an earlier copy of the same block, or from an empty one to clear the row. */
export function copyRow(from: Block, to: Block, at: number): void {
  copyColumns(from, to, at, BLOCK_SIZE);
  to.ids[at] = from.ids[at] ?? "";
  for (const name of ["faults", "samples"] as const) {
    const [first, end] = [from[name].at.indexOf(at), from[name].at.lastIndexOf(at) + 1];
    removeEntries(to[name], at);
    for (const [column, values] of first < 0 ? [] : Object.entries(from[name]))
      (to[name] as Record<string, unknown[]>)[column]?.push(...values.slice(first, end));
  }
}

export function forgetGrades(block: Block, at: number): void {
  gradeHand(block, at, []);
  block.mark[at] = MARKS.indexOf("ungraded");
}

/** Replaces any grades that the hand had. */
export function gradeHand(block: Block, at: number, reviewed: Reviewed[] | "refused"): void {
  const { faults, samples } = block;
  for (const entries of [faults, samples]) removeEntries(entries, at);
  const decisions = reviewed === "refused" ? [] : reviewed;
  const reviews = decisions.map(({ review }) => review);
  const least = MARKS.indexOf(reviewed === "refused" ? reviewed : "none");
  block.mark[at] = Math.max(least, ...reviews.map(({ grade }) => MARKS.indexOf(grade)));
  block.loss[at] = reviews.reduce((total, review) => total + costOf(review), 0);
  block.stake[at] = reviews.reduce((total, review) => total + stakeOf(review), 0);
  const seat = SEATS[POSITIONS[block.position[at] as number] as Position];
  for (const [n, { at: decision, review }] of decisions.entries()) {
    const leak = leakOf(review, seat);
    if (leak) addEntry(faults, { at, decision, leak: leakKey(leak), loss: review.lossBb });
    for (const sample of samplesOf(review, reviews.slice(0, n), seat))
      addEntry(samples, { at, decision, ...sample });
  }
}

function addEntry<Entry>(columns: { [Name in keyof Entry]: Entry[Name][] }, entry: Entry): void {
  for (const name in columns) columns[name].push(entry[name]);
}

/** A hand's entries stand together. */
function removeEntries(columns: Block["faults" | "samples"], at: number): void {
  const [first, last] = [columns.at.indexOf(at), columns.at.lastIndexOf(at)];
  if (first >= 0)
    for (const column of Object.values(columns)) column.splice(first, last - first + 1);
}

/** A decision that shows a leak. `size` is its loss, or how often sound play does otherwise. */
export interface Instance {
  at: number;
  decision: number;
  leak: string;
  size: number;
}

/** Of the leak with this key, or with null of every fault. */
export function instancesOf({ faults, samples }: Block, leak: string | null): Instance[] {
  const instance = (
    entries: Block["faults" | "samples"],
    n: number,
    key: string,
    size: number,
  ) => ({
    at: entries.at[n] as number,
    decision: entries.decision[n] as number,
    leak: key,
    size,
  });
  const faulty = faults.leak.flatMap((key, n) =>
    !leak || isWithin(key, leak) ? instance(faults, n, key, faults.loss[n] as number) : [],
  );
  if (!leak || faulty.length > 0) return faulty;
  return samples.frequency.flatMap((frequency, n) => {
    const gap = (samples.taken[n] as number) - (samples.usual[n] as number);
    const key = frequencyLeakKey(gap > 0 ? "often" : "seldom", frequency);
    return key === leak && Math.abs(gap) >= TELLING_CHANCE
      ? instance(samples, n, key, Math.abs(gap))
      : [];
  });
}

export function markOf({ block, at }: Row): Mark {
  return MARKS[block.mark[at] as number] as Mark;
}

export function isYours({ block, at }: Row): boolean {
  return block.position[at] !== ABSENT;
}

/** Oldest first. */
export function rowsOf(blocks: Block[]): Row[] {
  const rows: Row[] = [];
  for (const [place, block] of blocks.entries())
    for (let at = 0; at < block.ids.length; at++)
      if (block.ids[at])
        rows.push({ block, at, number: place * BLOCK_SIZE + at, time: block.time[at] as number });
  return rows.sort((one, other) => one.time - other.time);
}
