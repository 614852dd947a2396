/** What the postflop network is told about each holding. Each feature is scaled to about -1 to 1. */

import { BLOCKS, type Board, EQUITY, MADE, NUTS, SQUARE } from "./board";
import { RANKS, SUITS, straights, top } from "./evaluator";
import { FEATURES, HOLDINGS, PROFILE_FIELDS } from "./holdem";
import { BOARD_CARDS, highCards, lowCards } from "./matchup";
import { clamp, logOdds } from "./maths";

/** Where each feature's row starts. */
const MARGIN = 0;
const EQUITY_SHARE = HOLDINGS;
const STRENGTH_ODDS = 2 * HOLDINGS;
const MADE_SHARE = 3 * HOLDINGS;
const PERCENTILE = 4 * HOLDINGS;
const PERCENTILE_ODDS = 5 * HOLDINGS;
const SWING = 6 * HOLDINGS;
const NUT_CHANCE = 7 * HOLDINGS;
const ABSOLUTE_ODDS = 8 * HOLDINGS;
const FLUSH_DRAW = 9 * HOLDINGS;
const STRAIGHT_DRAW = 10 * HOLDINGS;
const BLOCKER = 11 * HOLDINGS;
const OVERCARDS = 12 * HOLDINGS;
const POCKET_PAIR = 13 * HOLDINGS;
const FIELD_COST = 14 * HOLDINGS;

const BINS = 128;
const LEVELS = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.87, 0.95, 1];
const MEANS = 3;

export interface Description {
  features: Float64Array;
  /** Each holding's mean equity against one opponent at a time. */
  strength: Float64Array;
  /** 1 for a draw to a flush or an open straight, and less for a weaker one. */
  draws: Float64Array;
}

/** Polya's urn gives the chance of beating every opponent. Returns the holding's strength. */
function faceField(
  standings: readonly Float64Array[],
  price: number,
  h: number,
  features: Float64Array,
): number {
  const opponents = standings.length;
  let equity = 1;
  let made = 0;
  let mean = 0;
  let swing = 0;
  let nuts = 0;
  let blocks = 0;
  for (let j = 0; j < opponents; j++) {
    const rows = standings[j]!;
    const share = rows[EQUITY + h]!;
    const variance = Math.max(rows[SQUARE + h]! - share * share, 0);
    const linked = Math.min(variance / (share * (1 - share) + 1e-6), 0.99);
    equity *= (share * (1 - linked) + j * linked) / (1 - linked + j * linked);
    made += rows[MADE + h]!;
    mean += share;
    swing += variance;
    nuts += rows[NUTS + h]!;
    blocks += rows[BLOCKS + h]!;
  }
  const strength = mean / opponents;
  features[MARGIN + h] = price > 0 ? (logOdds(strength) - logOdds(price)) / 2 : 0;
  features[EQUITY_SHARE + h] = 3 * strength - 1.5;
  features[FIELD_COST + h] = 4 * (strength - equity);
  features[STRENGTH_ODDS + h] = logOdds(strength) / 2;
  features[MADE_SHARE + h] = (3 * made) / opponents - 1.5;
  features[SWING + h] = 5 * Math.sqrt(swing / opponents + 1e-4) - 1;
  features[NUT_CHANCE + h] = 3 * Math.sqrt(nuts / opponents + 1e-4) - 1;
  features[BLOCKER + h] = clamp((12 * blocks) / opponents, -2, 2);
  return strength;
}

/** 1 for four to a flush and 0.3 for a backdoor, and more the higher the holding's own card. */
function flushDraw(suited: Uint8Array, toCome: number, low: number, high: number): number {
  let best = 0;
  for (let suit = 0; suit < SUITS; suit++) {
    const hasHigh = high % SUITS === suit;
    const own = +hasHigh + +(low % SUITS === suit);
    const missing = 5 - own - suited[suit]!;
    if (missing <= 0) return 0;
    if (own && missing <= toCome) {
      best = Math.max(best, (missing === 1 ? 1 : 0.3) * (0.7 + ((hasHigh ? high : low) >> 2) / 20));
    }
  }
  return best;
}

/** Half for each rank that would give a better straight than the board's own. */
function straightDraw(board: number, hole: number): number {
  let outs = 0;
  for (let rank = 1; rank < 1 << RANKS && !straights(board | hole); rank <<= 1) {
    if (straights(board | hole | rank) > straights(board | rank)) outs++;
  }
  return Math.min(outs / 2, 1);
}

/** Returns each holding's best draw. */
function findShapes({ cards, now, absolute }: Board, features: Float64Array): Float64Array {
  const bestDraws = new Float64Array(HOLDINGS);
  const toCome = BOARD_CARDS - cards.length;
  const suited = new Uint8Array(SUITS);
  let ranks = 0;
  for (const card of cards) {
    suited[card % SUITS]!++;
    ranks |= 1 << (card >> 2);
  }
  const draws = new Float64Array(RANKS * RANKS);
  for (let high = 0; high < RANKS && toCome; high++) {
    for (let low = 0; low <= high; low++) {
      draws[high * RANKS + low] = straightDraw(ranks, (1 << high) | (1 << low));
    }
  }
  for (const h of now.holdings) {
    const high = highCards[h]! >> 2;
    const low = lowCards[h]! >> 2;
    features[ABSOLUTE_ODDS + h] = logOdds(absolute[h]!) / 2;
    features[FLUSH_DRAW + h] = 1.5 * flushDraw(suited, toCome, lowCards[h]!, highCards[h]!);
    features[STRAIGHT_DRAW + h] = 1.5 * draws[high * RANKS + low]!;
    features[OVERCARDS + h] = high === low ? 0 : 0.7 * (+(high > top(ranks)) + +(low > top(ranks)));
    features[POCKET_PAIR + h] = +(high === low);
    bestDraws[h] = Math.min(Math.max(features[FLUSH_DRAW + h]!, features[STRAIGHT_DRAW + h]!), 1);
  }
  return bestDraws;
}

/** Each weight is shared between its two nearest bins, so that percentiles move smoothly. */
function placeInRange(
  { now }: Board,
  own: Float64Array,
  strength: Float64Array,
  features: Float64Array,
): void {
  const bins = new Float64Array(BINS + 2);
  let total = 0;
  for (const h of now.holdings) {
    const weight = own[h]!;
    const at = strength[h]! * BINS;
    const bin = at | 0;
    bins[bin]! += weight * (bin + 1 - at);
    bins[bin + 1]! += weight * (at - bin);
    total += weight;
  }
  for (let bin = 0, below = 0; bin < bins.length; bin++) {
    const weight = bins[bin]!;
    bins[bin] = (below + weight / 2) / total;
    below += weight;
  }
  for (const h of now.holdings) {
    const at = strength[h]! * BINS;
    const bin = at | 0;
    const percentile = bins[bin]! + (bins[bin + 1]! - bins[bin]!) * (at - bin);
    features[PERCENTILE + h] = 3 * percentile - 1.5;
    features[PERCENTILE_ODDS + h] = logOdds(percentile) / 2;
  }
}

export function describe(
  board: Board,
  own: Float64Array,
  standings: readonly Float64Array[],
  price: number,
): Description {
  const features = new Float64Array(FEATURES * HOLDINGS);
  const strength = new Float64Array(HOLDINGS);
  for (const h of board.now.holdings) strength[h] = faceField(standings, price, h, features);
  placeInRange(board, own, strength, features);
  return { features, strength, draws: findShapes(board, features) };
}

export function profile({ now }: Board, range: Float64Array, standing: Float64Array): Float64Array {
  const sums = new Float64Array(PROFILE_FIELDS);
  let total = 0;
  for (const h of now.holdings) {
    const weight = range[h]!;
    const equity = standing[EQUITY + h]!;
    total += weight;
    sums[0]! += weight * equity;
    sums[1]! += weight * standing[NUTS + h]!;
    sums[2]! += weight * Math.max(standing[SQUARE + h]! - equity * equity, 0);
    for (let i = 0; i < PROFILE_FIELDS - MEANS; i++) {
      sums[MEANS + i]! +=
        weight * clamp((equity - LEVELS[i]!) / (LEVELS[i + 1]! - LEVELS[i]!), 0, 1);
    }
  }
  return sums.map((sum) => sum / total);
}
