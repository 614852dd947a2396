/**
 * Deals trials in batches, with the same cards in the same order as the C. Where that deals sixteen trials
 * to an instruction, this deals four: one to each byte of a word.
 */

import { holdingIndex } from "../cards/notation";
import { NO_SUITS, rankKeys, suitKeys, valueOfKeys } from "./evaluator";
import { CARDS, CHUNK_TRIALS, MAX_PLAYERS } from "./holdem";
import {
  BOARD_CARDS,
  drawHolding,
  highCards,
  type LiveRange,
  lowCards,
  type PreparedMatchup,
} from "./matchup";
import { type Generator, nextRandom, openStream } from "./random";

export const BATCH = 128;
const WORDS = BATCH / 4;
const LANES = 4;
/** Columns are drawn in pairs, so the last may have a partner that is not used. */
const MOST_COLUMNS = 2 * MAX_PLAYERS + BOARD_CARDS + 1;
const COLLISIONS_PER_TRIAL = 256;
const DRAW_BITS = 26;
const TOP_BITS = 0x80808080 | 0;

/** A column holds one card of each trial, as a place in the matchup's deck. */
const words = new Int32Array(MOST_COLUMNS * WORDS);
const cards = new Uint8Array(words.buffer);

/** 1 in each byte where `a` is at least `b`. */
function atLeast(a: number, b: number): number {
  return (((a | TOP_BITS) - b) & TOP_BITS) >>> 7;
}

export class Sampler {
  /** A batch of hand values for each player. */
  readonly values: Uint16Array;
  private readonly matchup: PreparedMatchup;
  private readonly weighted: LiveRange[];
  /** Weighted ranges' cards come first, then random hands', then the board's. */
  private readonly firstColumn: number[];
  private readonly holeColumns: number;
  private collisionsLeft = 0;

  constructor(matchup: PreparedMatchup) {
    const { ranges } = matchup;
    this.matchup = matchup;
    this.values = new Uint16Array(ranges.length * BATCH);
    this.weighted = ranges.filter((range) => range.kind === "weighted");
    const dealt = [...this.weighted, ...ranges.filter((range) => range.kind === "any two")];
    this.firstColumn = ranges.map((range) => 2 * dealt.indexOf(range));
    this.holeColumns = 2 * dealt.length;
  }

  /** Deals these chunks of a budget of `trials`, and hands each batch over with its generator. */
  run(
    seed: number,
    trials: number,
    firstChunk: number,
    endChunk: number,
    useBatch: (trials: number, g: Generator) => void,
  ): void {
    for (let chunk = firstChunk; chunk < endChunk; chunk++) {
      const g = openStream(seed, chunk);
      const lanes = Array.from({ length: LANES }, () =>
        Int32Array.of(nextRandom(g), nextRandom(g), nextRandom(g), 1),
      );
      let left = Math.min(trials - chunk * CHUNK_TRIALS, CHUNK_TRIALS);
      this.collisionsLeft = left * COLLISIONS_PER_TRIAL;
      while (left && this.collisionsLeft) {
        const batch = this.drawRanges(g, Math.min(left, BATCH));
        this.dealRest(lanes);
        this.score(batch);
        useBatch(batch, g);
        left -= batch;
      }
    }
  }

  holdingDealt(player: number, trial: number): number {
    const { deck, ranges } = this.matchup;
    const at = this.firstColumn[player]! * BATCH + trial;
    if (at < 0) return ranges[player]!.holdings[0]!;
    return holdingIndex(deck[cards[at]!]!, deck[cards[at + BATCH]!]!);
  }

  /** Returns how many trials could be dealt. */
  private drawRanges(g: Generator, trials: number): number {
    if (!this.weighted.length) return trials;
    const lastUse = new Int32Array(CARDS);
    let trial = 0;
    for (let attempt = 1; trial < trials && this.collisionsLeft; attempt++) {
      if (this.drawRangesOnce(g, trial, lastUse, attempt)) trial++;
      else this.collisionsLeft--;
    }
    return trial;
  }

  /** Draws every weighted range afresh, and fails if any two collide. */
  private drawRangesOnce(g: Generator, trial: number, lastUse: Int32Array, attempt: number) {
    const { places } = this.matchup;
    for (let i = 0; i < this.weighted.length; i++) {
      const holding = drawHolding(this.weighted[i]!, g);
      const low = lowCards[holding]!;
      const high = highCards[holding]!;
      if (lastUse[low] === attempt || lastUse[high] === attempt) return false;
      lastUse[low] = lastUse[high] = attempt;
      cards[2 * i * BATCH + trial] = places[low]!;
      cards[(2 * i + 1) * BATCH + trial] = places[high]!;
    }
    return true;
  }

  /** Fills two columns with places among the cards that earlier columns leave. */
  private drawPlaces(lanes: Generator[], first: number): void {
    const left = this.matchup.deck.length - first;
    for (let trial = 0; trial < BATCH; trial++) {
      const bits = Math.imul(nextRandom(lanes[(trial >> 2) % LANES]!) >>> (32 - DRAW_BITS), left);
      cards[first * BATCH + trial] = bits >>> DRAW_BITS;
      cards[(first + 1) * BATCH + trial] =
        Math.imul(bits & ((1 << DRAW_BITS) - 1), left - 1) >>> DRAW_BITS;
    }
  }

  /** The ranges' cards become a Lehmer code, the rest are drawn as code, and all are decoded. */
  private dealRest(lanes: Generator[]): void {
    const weightedColumns = 2 * this.weighted.length;
    const columns = this.holeColumns + BOARD_CARDS - this.matchup.board.length;
    for (let at = 0; at < weightedColumns * WORDS; at++) {
      for (let later = at + WORDS; later < weightedColumns * WORDS; later += WORDS) {
        words[later]! -= atLeast(words[later]!, words[at]! + 0x01010101);
      }
    }
    for (let column = weightedColumns; column < columns; column += 2)
      this.drawPlaces(lanes, column);
    for (let at = columns * WORDS - 1; at >= WORDS; at--) {
      let decoded = words[at]!;
      for (let earlier = at - WORDS; earlier >= 0; earlier -= WORDS) {
        decoded = (decoded + atLeast(decoded, words[earlier]!)) | 0;
      }
      words[at] = decoded;
    }
  }

  private score(trials: number): void {
    const { board, deck, ranges } = this.matchup;
    const hand = [...board, ...deck].slice(0, BOARD_CARDS).concat(0, 0);
    const boardStart = (this.holeColumns - board.length) * BATCH;
    for (let trial = 0; trial < trials; trial++) {
      let ranks = 0;
      let suits = NO_SUITS;
      for (let i = 0; i < BOARD_CARDS; i++) {
        if (i >= board.length) hand[i] = deck[cards[boardStart + i * BATCH + trial]!]!;
        ranks += rankKeys[hand[i]!]!;
        suits += suitKeys[hand[i]!]!;
      }
      for (let player = 0; player < ranges.length; player++) {
        const at = this.firstColumn[player]! * BATCH + trial;
        const a = at < 0 ? lowCards[ranges[player]!.holdings[0]!]! : deck[cards[at]!]!;
        const b = at < 0 ? highCards[ranges[player]!.holdings[0]!]! : deck[cards[at + BATCH]!]!;
        hand[BOARD_CARDS] = a;
        hand[BOARD_CARDS + 1] = b;
        const allRanks = ranks + rankKeys[a]! + rankKeys[b]!;
        const allSuits = suits + suitKeys[a]! + suitKeys[b]!;
        this.values[player * BATCH + trial] = valueOfKeys(allRanks, allSuits, hand);
      }
    }
  }
}
