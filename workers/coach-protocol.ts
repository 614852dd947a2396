/** The coach's requests. Values are in chips unless their name says big blinds. */

import type {
  Action,
  Card,
  Difficulty,
  HandRecord,
  HandView,
  Move,
  Observation,
  Street,
  Style,
} from "./protocol";

export type Grade = "best" | "close" | "inaccuracy" | "mistake" | "blunder";

/** What is known of each player, by player. Null is a person or a stranger, taken as balanced. */
export type Reads = ({ style: Style; difficulty: Difficulty } | null)[];

export interface Option {
  action: Action;
  move: Move;
  /** Above folding now, which is 0. */
  ev: number;
  /** From sampling, and from the estimate of betting on later streets. */
  stderr: number;
  /** How often balanced play takes this action with these cards. */
  usual: number;
  /** For a bet or raise, how each opponent who can still act answers it. Otherwise empty. */
  answers: { player: number; fold: number; call: number; raise: number }[];
  /** For a bet or raise. It `works` if it is worth more than not betting. */
  purpose: {
    kind: "value" | "protection" | "semi-bluff" | "bluff";
    works: boolean;
    allFold: number;
    equityWhenCalled: number;
  } | null;
}

/** A next card that makes a better kind of hand with the player's own cards. */
export interface Out {
  card: Card;
  hand: string;
  /** Against the opponents' ranges, once the card has come. */
  equity: number;
  clean: boolean;
}

export interface Holding {
  name: string;
  /** The share of the pot if no card were to come. Null before the flop. */
  ahead: number | null;
  /** `board`: the best five are the board's. `kicker`: the player's cards add only a kicker. */
  warning: "board" | "kicker" | null;
  outs: Out[];
  backdoors: ("flush" | "straight")[];
}

export interface RangeStep {
  street: Street;
  /** What the opponent had just done. Null for the deal. */
  move: Move | null;
  /** 169 weights from 0 to 1, row by row from AA, with suited hands above the diagonal. */
  grid: number[];
  /** The range's size as a share of all holdings that the visible cards leave. */
  share: number;
}

/** An equilibrium for the assumed ranges and sizes. A mix is a chance for each of the `options`. */
export interface Solution {
  /** What a best response would gain, as a share of the pot. */
  exploitability: number;
  /** Whether the opponent was mostly held to their known style on this street. */
  followsStyle: boolean;
  /** The mix of the cards that were held. */
  chances: number[];
  /** The mix of the player's whole range. */
  overall: number[];
  /** The player's own range, laid out as in `RangeStep`. */
  grid: number[];
  /** The mix of each square of the grid. Empty where the range has nothing. */
  mixes: number[][];
}

export interface DecisionReview {
  player: number;
  street: Street;
  position: string;
  bigBlind: number;
  pot: number;
  effectiveStack: number;
  call: number;
  raiseTo: [number, number] | null;
  /** The call divided by the pot after calling, counting only chips that can be won. */
  price: number;
  equity: number;
  equityStderr: number;
  holding: Holding;
  /** Folding, checking or calling, then bets from small to large. */
  options: Option[];
  /** Indexes into `options`. `best` is the one alternative that grade, loss and fault rest on. */
  chosen: number;
  best: number;
  /** That alternative's value less the chosen one's. Count it as a cost only when `fault` is set. */
  lossBb: number;
  lossStderrBb: number;
  grade: Grade;
  /** Null for `best` and `close`. */
  fault: "folded" | "called" | "passive" | "aggressive" | "size" | null;
  /** The kind of spot, such as "River, facing a bet". */
  spot: string;
  sentence: string;
  /** Whether the solver applies. `review` solves a river; a turn takes `solve`. */
  solvable: boolean;
  /** Where the values are the solver's, and not lookahead's. */
  solution: Solution | null;
  /** For each opponent still in, their range after each of their actions. The last is the present. */
  ranges: { player: number; steps: RangeStep[] }[];
}

export interface CoachOperations {
  /** Each decision of one player, in order. `at` counts the actions before it. Both engines. */
  decisions: {
    request: { op: "decisions"; hand: HandRecord; player: number };
    reply: { decisions: { at: number; observation: Observation; action: Action }[] };
  };
  /** What a review shows without WebAssembly. Both engines. */
  odds: {
    request: { op: "odds"; observation: Observation };
    reply: { price: number; equity: number; equityStderr: number };
  };
  /** Python only. With a null action, the advised one is reviewed: a hint before acting. */
  review: {
    request: { op: "review"; observation: Observation; action: Action | null; reads: Reads };
    reply: DecisionReview;
  };
  /**
   * Python only. Does about a tenth of a second of a solve. Send the same request to the same
   * worker until the review comes; another worker starts afresh, and ends with the same answer.
   */
  solve: {
    request: {
      op: "solve";
      observation: Observation;
      action: Action | null;
      reads: Reads;
      /** A smaller tree, for a small device. */
      small: boolean;
    };
    reply: { progress: number; review: DecisionReview | null };
  };
  /** Python only. Frees the memory of this worker's unfinished solve. */
  abandon: { request: { op: "abandon" }; reply: Record<string, never> };
  /** Python only. Why a bot took an action; the reply gives its cards away. */
  explain: {
    request: {
      op: "explain";
      observation: Observation;
      action: Action;
      style: Style;
      difficulty: Difficulty;
      /** The seed that it decided with. */
      seed: number;
    };
    reply: { sentence: string; strategy: { move: Move; chance: number }[] };
  };
  /**
   * Python only. A hand that goes on from an observation, with everything unseen dealt afresh:
   * each opponent's cards from their range. The observation's cards are those of `viewer`, who is
   * the player to act unless given. All frames are given.
   */
  retry: {
    request: {
      op: "retry";
      observation: Observation;
      reads: Reads;
      seed: number;
      viewer?: number;
      /** The next board cards, where they are chosen and not left to chance. */
      toCome?: Card[];
    };
    reply: HandView;
  };
}
