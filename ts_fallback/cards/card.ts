/** A playing card, and reading cards from text. */

import { range, SPACE } from "../builtins";
import { InvalidInput } from "../errors";

export const RANKS = "23456789TJQKA";
export const SUITS = "cdhs";

/** `rank * 4 + suit`. */
export type Card = number;
export type Cards = readonly Card[];

export const DECK: Cards = range(52);
const NAMES = DECK.map((card) => RANKS[card >> 2]! + SUITS[card & 3]!);
const BY_NAME = new Map(NAMES.map((name, card) => [name, card]));
const SUIT_SYMBOLS = "♣♦♥♠♧♢♡♤";
const ONE_NAME = new RegExp(`(?:10|[^${SPACE},])[^${SPACE},]?\\ufe0f?`, "gu");

/** From 0 for a deuce to 12 for an ace. */
export function rankOf(card: Card): number {
  return card >> 2;
}

export function nameOf(card: Card): string {
  return NAMES[card]!;
}

/** Lower case, with `t` for `10` and letters for suit symbols. */
export function plainSpelling(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("10", "t")
    .replaceAll("\ufe0f", "")
    .replace(/[♠-♧]/g, (symbol) => SUITS[SUIT_SYMBOLS.indexOf(symbol) % SUITS.length]!);
}

export function parseCard(name: string): Card {
  const card = BY_NAME.get(name) ?? NAMES.findIndex((n) => n.toLowerCase() === plainSpelling(name));
  if (card < 0) {
    throw new InvalidInput(`'${name}' is not a card: write a rank and a suit, such as Ah or Tc`);
  }
  return card;
}

export function cardNames(text: string): RegExpExecArray[] {
  return [...text.matchAll(ONE_NAME)];
}

/** Reads `AhKd`, `ah kd` or `10h,9h`. */
export function parseCards(text: string): Cards {
  return cardNames(text).map(([name]) => parseCard(name));
}

export function requireDistinct(cards: Cards): void {
  const repeat = cards.find((card, place) => cards.indexOf(card) < place);
  if (repeat !== undefined) throw new InvalidInput(`${nameOf(repeat)} appears twice`);
}
