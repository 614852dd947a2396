/** Summaries and grades in columns, a thousand hands to a block. See docs/stored-formats.md. */

import {
  type Card,
  type DecisionReview,
  type HandSummary,
  POSITIONS,
  STATISTICS,
} from "../../../workers/protocol";
import { type FinishedHand, isTournamentHand } from "../finished-hand";
import { leakKey } from "./leaks";

export const BLOCK_SIZE = 1000;
/** In place of a card that is not known, and of your position in a hand that you were not in. */
export const ABSENT = 255;
export const CARDS_IN_ROW = 7;
const MOST_IN_A_BYTE = 255;

/** From the mildest to the worst. */
export const GRADES = ["best", "close", "inaccuracy", "mistake", "blunder"] as const;
/** `none`: you had no decision. `refused`: the coach cannot judge the hand. */
export const MARKS = ["ungraded", "refused", "none", ...GRADES] as const;
export type Mark = (typeof MARKS)[number];

/** Amounts are yours, in big blinds. */
export interface Block {
  ids: string[];
  time: Float64Array;
  net: Float32Array;
  expected: Float32Array;
  pot: Float32Array;
  loss: Float32Array;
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
}

export interface Row {
  block: Block;
  at: number;
  time: number;
}

export type GradedDecision = Pick<
  DecisionReview,
  "grade" | "fault" | "street" | "situation" | "lossBb"
> & {
  decision: number;
};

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
    time: new Float64Array(BLOCK_SIZE),
    net: amounts(),
    expected: amounts(),
    pot: amounts(),
    loss: amounts(),
    cards: bytes(CARDS_IN_ROW).fill(ABSENT),
    position: bytes().fill(ABSENT),
    imported: bytes(),
    tournament: bytes(),
    mark: bytes(),
    counts: bytes(STATISTICS.length),
    chances: bytes(STATISTICS.length),
    faults: { at: [], decision: [], leak: [], loss: [] },
  };
}

export function appendHand(block: Block, hand: FinishedHand, summary: HandSummary): void {
  writeHand(block, block.ids.push(hand.id) - 1, hand, summary);
}

/** Leaves any grades as they are. */
export function writeHand(block: Block, at: number, hand: FinishedHand, summary: HandSummary) {
  const { you, record, result } = hand;
  const { bigBlind } = record.setup;
  block.time[at] = hand.time;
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
  block.expected[at] = (expected === undefined ? net : afterRake(expected)) / bigBlind;
  block.cards.set(record.holes[you]?.map(cardCode) ?? [], at * CARDS_IN_ROW);
  block.position[at] = POSITIONS.indexOf(yours.position);
  block.counts.set(capped(yours.counts), at * STATISTICS.length);
  block.chances.set(capped(yours.chances), at * STATISTICS.length);
}

export function forgetGrades(block: Block, at: number): void {
  gradeHand(block, at, []);
  block.mark[at] = MARKS.indexOf("ungraded");
}

/** Replaces any grades that the hand had. */
export function gradeHand(block: Block, at: number, verdicts: GradedDecision[] | "refused"): void {
  const { faults } = block;
  for (let place = faults.at.indexOf(at); place >= 0; place = faults.at.indexOf(at))
    for (const column of Object.values(faults)) column.splice(place, 1);
  if (verdicts === "refused") {
    block.mark[at] = MARKS.indexOf("refused");
    return;
  }
  const marks = verdicts.map(({ grade }) => MARKS.indexOf(grade));
  const faulty = verdicts.flatMap(({ fault, ...rest }) => (fault ? [{ fault, ...rest }] : []));
  block.mark[at] = Math.max(MARKS.indexOf("none"), ...marks);
  block.loss[at] = faulty.reduce((total, { lossBb }) => total + lossBb, 0);
  for (const { decision, lossBb, ...leak } of faulty) {
    faults.at.push(at);
    faults.decision.push(decision);
    faults.leak.push(leakKey(leak));
    faults.loss.push(lossBb);
  }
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
  for (const block of blocks)
    for (let at = 0; at < block.ids.length; at++)
      rows.push({ block, at, time: block.time[at] as number });
  return rows.sort((one, other) => one.time - other.time);
}
