/** The requests behind charts, drills and quizzes. All are for Python only. */

import type { RangeStep } from "./coach-protocol";
import type { Card, HandRecord, HandView, Move, Street, Style } from "./protocol";

/** `raise-call` and `raise-reraise` end with the player just before you. All others have folded. */
export type Facing =
  "unopened" | "limp" | "raise" | "all-in" | "raise-call" | "raise-reraise" | "3-bet" | "4-bet";

/** No-limit with equal stacks. A position, action or rival that cannot be gives way to one that can. */
export interface ChartSpot {
  seats: number;
  /** In big blinds. */
  depth: number;
  /** Whether the big blind pays an ante of one big blind. */
  ante: boolean;
  position: string;
  facing: string;
  rival: string;
}

/** Squares are as in `RangeStep`. */
export interface Chart {
  position: string;
  facing: Facing;
  rival: string | null;
  /** What each of those three can be, given the ones before it. */
  positions: string[];
  facings: Facing[];
  rivals: string[];
  /** The table as the player faces it. */
  view: HandView;
  moves: Move[];
  /** By square: how often the player's earlier actions lead here with such a hand. */
  reach: number[];
  /** By square: the chance of each of `moves`. */
  mixes: number[][];
  /** The mix of all hands that get here, and their share of all hands. */
  overall: number[];
  share: number;
  /** Whether balanced players seldom take one of the actions that lead here. */
  isRare: boolean;
}

export interface RangeRiddle {
  /** Its first frame is just after the opponent's last action. */
  view: HandView;
  you: number;
  opponent: number;
  /** By square: how many holdings the visible cards leave. */
  holdings: number[];
  /** The opponent's range after each of their actions. The last is the answer. */
  steps: RangeStep[];
}

/** Pairs are yours, then the opponent's. */
export interface Deal {
  holes: [Card[], Card[]];
  board: Card[];
  names: [string, string];
}

export interface Showdown extends Deal {
  winners: (0 | 1)[];
  /** With the kicker, where that decides. */
  winningName: string;
  best: [Card[], Card[]];
  /** Every right choice of five for the first of `winners`. */
  fives: Card[][];
}

/** You are behind, and no next card ties. */
export interface Draw extends Deal {
  /** The next cards that put you ahead, each with what you then have. */
  outs: { card: Card; hand: string }[];
  /** Those that seem to, each with what the opponent then has. */
  dirty: { card: Card; hand: string }[];
  unseen: number;
}

/** The opponent is all in. `pot` includes their bet, and `gain` is what a call wins on average. */
export interface Offer extends Draw {
  pot: number;
  call: number;
  price: number;
  equity: number;
  gain: number;
}

export interface Quizzes {
  /** The view has the cards to decide with. If it `roams`, any spot at that table may come. */
  drill: { asks: { spot: ChartSpot; roams: boolean }; gives: Chart };
  range: { asks: { style: Style; street: Street }; gives: RangeRiddle };
  showdown: { asks: object; gives: Showdown };
  outs: { asks: object; gives: Draw & { mostOuts: number } };
  price: { asks: object; gives: Offer };
}

export type QuizKind = keyof Quizzes;

export interface TrainingOperations {
  chart: { request: { op: "chart"; spot: ChartSpot }; reply: Chart };
  /** The hand after `at` actions, with other suits and only the cards that the actor could see. */
  puzzle: {
    request: { op: "puzzle"; hand: HandRecord; at: number; seed: number };
    reply: HandView;
  };
  quiz: {
    request: { op: "quiz"; kind: QuizKind; seed: number } & Quizzes[QuizKind]["asks"];
    reply: Quizzes[QuizKind]["gives"];
  };
}
