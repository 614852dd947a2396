/** What history and statistics keep of a hand. Both engines answer. */

import type { Card, HandRecord } from "./protocol";

/** Named back from the button, so that `utg` is always the first seat of six. */
export const POSITIONS = ["early", "utg", "hj", "co", "btn", "sb", "bb"] as const;
export type Position = (typeof POSITIONS)[number];

export const STATISTICS = [
  "vpip",
  "pfr",
  "three_bet",
  "fold_to_three_bet",
  "continuation_bet",
  "aggression",
  "went_to_showdown",
  "won_at_showdown",
] as const;
export type Statistic = (typeof STATISTICS)[number];

export interface PlayerSummary {
  position: Position;
  /** Chips bet and matched. Antes are left out where they are dead money. */
  paid: number;
  /** For each of `STATISTICS`, how often it was done, and the chances to do it. */
  counts: number[];
  chances: number[];
}

export interface HandSummary {
  /** Without any bet that nobody matched. */
  pot: number;
  board: Card[];
  players: PlayerSummary[];
  /** By player, the chips gained on average over the cards dealt after an all-in. Otherwise null. */
  expected: number[] | null;
}

export interface SummaryOperations {
  /** Refuses a hand in which someone is still to act. */
  summarise: { request: { op: "summarise"; hand: HandRecord }; reply: HandSummary };
  /** Each pair of cards in a range such as "AKs, QQ+", for filtering the history. */
  holdings: { request: { op: "holdings"; range: string }; reply: { holdings: Card[][] } };
}
