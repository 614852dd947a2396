/** The equity lab's requests. Sampling is the `equity` operation. */

import type { Reads } from "./coach-protocol";
import type { Card, Observation } from "./protocol";

export interface Matchup {
  /** Each "AhKh", "random" or a range such as "QQ+,AKs,A5s:0.5". */
  hands: string[];
  board: Card[];
  dead: Card[];
}

/** Lists are by hand. */
export interface Showdowns {
  /** The mean share of the pot. */
  equity: number[];
  stderr: number[];
  /** The chance of taking the whole pot, and that of sharing it. */
  wins: number[];
  ties: number[];
  trials: number;
}

/** By holding, with the higher card first, such as "AhKh". Weights of 0 are left out. */
export type Weights = Record<string, number>;

/** `start` and `end` count code points in the field's text. A hand's field is its index. */
export interface Mistake {
  field: number | "board" | "dead";
  start: number;
  end: number;
  message: string;
}

export interface LabOperations {
  /** Reads text as it was typed. Only the first mistake in each field is given. */
  inspect: {
    request: { op: "inspect"; hands: string[]; board: string; dead: string };
    reply: { hands: Weights[]; board: Card[]; dead: Card[]; mistakes: Mistake[] };
  };
  /** Python only. Counts every deal, unless that takes over `effort` of the usual limit. */
  exact: {
    request: { op: "exact"; effort: number } & Matchup;
    reply: { showdowns: Showdowns | null };
  };
  /** Python only. The range that the coach gives each opponent still in, with a top weight of 1. */
  beliefs: {
    request: { op: "beliefs"; observation: Observation; reads: Reads };
    reply: { ranges: { player: number; weights: Weights }[] };
  };
}
