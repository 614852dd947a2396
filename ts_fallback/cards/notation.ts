/** Ranges: a weight for each of the 1,326 holdings, and the usual way of writing them. */

import ORDER from "../../src/holdem_core/cards/data/hand-order.json";
import { range, SPACE } from "../builtins";
import { InvalidInput } from "../errors";
import { parseCards, plainSpelling, RANKS, requireDistinct, SUITS } from "./card";

export const HOLDINGS = 1326;
const MAX_RANGE_LENGTH = 50_000;
const LEAST_WEIGHT = 1e-9;

const RANK = `[${RANKS.toLowerCase()}]`;
const HOLDING = new RegExp(`^(?:${RANK}[${SUITS}]){2}$`);
const SPAN = new RegExp(`^(${RANK}{2})([so]?)(?:(\\+)|-(${RANK}{2})([so]?))?$`);
const NUMBER = "(?:[0-9]+(?:\\.[0-9]*)?|\\.[0-9]+)";
const WEIGHT = new RegExp(`^(${NUMBER}(?:[eE][-+]?[0-9]+)?)(%?)$`);
const TOP_SHARE = new RegExp(`^(?:(${NUMBER})%?-)?(${NUMBER})%$`);
const GROUP_TAGS = /\[(\/?)([^\][]{0,20})\]/gu;
const GROUP_TAG = new RegExp(`^${GROUP_TAGS.source}$`, "u");
const SEPARATORS = new RegExp(`[${SPACE},;]+`, "gu");
const LOOSE_CARD = "((?:10|[\\p{L}\\p{N}_])[cdhs♣♦♥♠]\\ufe0f?)";
const LOOSE_RANK = `(10|${RANK})`;
const INNER_SPACES = [
  " ?([-:@]) ?| ([+%])",
  `(?<![^ ])${LOOSE_CARD} ${LOOSE_CARD}`,
  `${LOOSE_RANK} ([so])(?![^-+:@ ])`,
  `(?<![^ ])${LOOSE_RANK} ${LOOSE_RANK}(?![^-+:@ so])`,
].map((pattern) => new RegExp(pattern, "giu"));

/** A mistake that stands in the text from code point `start` up to `end`. */
export class Misspelt extends InvalidInput {
  constructor(
    message: string,
    readonly start: number,
    readonly end: number,
  ) {
    super(message);
  }
}

/** Gives a place to any refusal that has none yet. */
export function pointingAt<T>(place: () => [number, number], read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Misspelt || !(error instanceof InvalidInput)) throw error;
    throw new Misspelt(error.message, ...place());
  }
}

type Ranks = [high: number, low: number];

export function holdingIndex(a: number, b: number): number {
  const high = Math.max(a, b);
  return (high * (high - 1)) / 2 + Math.min(a, b);
}

export function anyTwo(): Float64Array {
  return new Float64Array(HOLDINGS).fill(1);
}

export function only(a: number, b: number): Float64Array {
  const weights = new Float64Array(HOLDINGS);
  weights[holdingIndex(a, b)] = 1;
  return weights;
}

/** Reads `AhKh`, `random` or `QQ+,AKs,A5s-A2s:0.5`. A later term overrides an earlier one. */
export function parseRange(text: string): Float64Array {
  if ([...text].length > MAX_RANGE_LENGTH) {
    const most = MAX_RANGE_LENGTH.toLocaleString("en-US");
    throw new InvalidInput(`a range may have at most ${most} characters`);
  }
  const weights = new Float64Array(HOLDINGS);
  let [groupWeight, read] = [1, 0];
  for (const term of terms(text)) {
    const { length } = [...term];
    const place = (): [number, number] => {
      const places = [...text].flatMap((sign, at) => (sign.match(SEPARATORS) ? [] : [at]));
      return [places[read]!, places[read + length - 1]! + 1];
    };
    pointingAt(place, () => {
      const tag = GROUP_TAG.exec(term);
      if (tag) {
        groupWeight = tag[1] ? 1 : parseWeight(tag[2]!, term, true);
      } else {
        const [hands, weight] = splitWeight(term, groupWeight);
        for (const holding of holdings(hands)) weights[holding] = weight;
      }
    });
    read += length;
  }
  if (!weights.some(Boolean)) throw new InvalidInput(`the range '${text}' is empty`);
  return weights;
}

function terms(text: string): string[] {
  let spaced = text
    .replace(/[–—−]/g, "-")
    .replace(GROUP_TAGS, (tag) => ` ${tag.replaceAll(" ", "")} `)
    .replace(SEPARATORS, " ");
  for (const innerSpace of INNER_SPACES) spaced = spaced.replace(innerSpace, "$1$2");
  return spaced.split(" ").filter(Boolean);
}

function splitWeight(term: string, otherwise: number): [string, number] {
  const at = term.search(/[:@]/);
  if (at < 0) return [term, otherwise];
  return [term.slice(0, at), parseWeight(term.slice(at + 1), term, term[at] === "@")];
}

function parseWeight(text: string, term: string, isPercent: boolean): number {
  const found = WEIGHT.exec(text);
  const weight = found ? Number(found[1]) / (found[2] || isPercent ? 100 : 1) : -1;
  if (!(weight >= 0 && weight <= 1)) {
    const bounds = isPercent ? "100, such as 50" : "1, such as 0.5 or 50%";
    throw new InvalidInput(`the weight in '${term}' must be from 0 to ${bounds}`);
  }
  return weight >= LEAST_WEIGHT ? weight : 0;
}

function holdings(term: string): number[] {
  const plain = plainSpelling(term);
  if (plain === "random" || plain === "any") return range(HOLDINGS);
  if (HOLDING.test(plain)) {
    const cards = parseCards(plain);
    requireDistinct(cards);
    return [holdingIndex(cards[0]!, cards[1]!)];
  }
  const shares = TOP_SHARE.exec(term);
  if (shares) {
    const ends = [Number(shares[1] ?? 0), Number(shares[2])];
    const [least, most] = [Math.min(...ends), Math.max(...ends)];
    if (most > 100)
      throw new InvalidInput(`'${term}': a share of all hands must be from 0 to 100%`);
    return strongest(most).slice(strongest(least).length);
  }
  const span = SPAN.exec(plain);
  if (!span) {
    throw new InvalidInput(
      `'${term}' is not a hand or a range: write such as AhKh, QQ+, A5s-A2s, 15% or random`,
    );
  }
  const [, start = "", startSuiting, plus, end = start, endSuiting] = span;
  const suiting = startSuiting || endSuiting || "";
  if (endSuiting && endSuiting !== suiting) {
    throw new InvalidInput(`'${term}': one end is suited and the other is offsuit`);
  }
  return rankPairs(term, start, end, Boolean(plus)).flatMap(([high, low]) => {
    if (high === low && suiting) {
      throw new InvalidInput(`'${term}': a pair is neither suited nor offsuit`);
    }
    return suitCombinations(high, low, suiting);
  });
}

let byStrength: number[][] | undefined;

function strongest(percent: number): number[] {
  byStrength ??= ORDER.map(holdings);
  const found: number[] = [];
  for (const kind of byStrength) {
    if (found.length + kind.length / 2 > (percent / 100) * HOLDINGS) break;
    found.push(...kind);
  }
  return found;
}

function rankPairs(term: string, start: string, end: string, upward: boolean): Ranks[] {
  const ends = [start, end]
    .map((text) => [...text.toUpperCase()].map((rank) => RANKS.indexOf(rank)).sort((a, b) => b - a))
    .sort((a, b) => a[0]! - b[0]! || a[1]! - b[1]!) as [Ranks, Ranks];
  const [high, low] = ends[0];
  const ace = RANKS.length - 1;
  const highest: Ranks = high - low <= 1 ? [ace, ace - high + low] : [high, high - 1];
  const [topHigh, topLow] = upward ? highest : ends[1];
  if (topHigh - topLow === high - low) {
    return range(topHigh - high + 1).map((step) => [high + step, low + step]);
  }
  if (topHigh === high && topLow < high) {
    return range(topLow - low + 1).map((step) => [high, low + step]);
  }
  throw new InvalidInput(`'${term}': the two ends must share their top card or their gap`);
}

function suitCombinations(high: number, low: number, suiting: string): number[] {
  const found = [];
  for (let a = high * 4; a < high * 4 + 4; a++) {
    for (let b = low * 4; b < Math.min(low * 4 + 4, a); b++) {
      if (!suiting || suiting === ((a & 3) === (b & 3) ? "s" : "o")) found.push(holdingIndex(a, b));
    }
  }
  return found;
}
