/**
 * What the page and an engine say to each other. An engine keeps no state: each request carries
 * all that its reply depends on, so any worker can take any job.
 *
 * A *seat* is a chair at the table, counted clockwise from 0. A *player* is an index into one
 * hand, in PHH order: 0 is first left of the button. Chips are integers.
 */

import type { CoachOperations } from "./coach-protocol";
import type { FileOperations } from "./files-protocol";
import type { LabOperations, Matchup, Showdowns } from "./lab-protocol";
import type { SummaryOperations } from "./summary-protocol";
import type { TrainingOperations } from "./training-protocol";

/** Rank then suit, such as "Ah" or "Tc". */
export type Card = string;
/** Spelt as in PHH. "cc" checks or calls; "cbr 300" bets or raises to 300 on this street. */
export type Action = "f" | "cc" | `cbr ${number}`;
export type Structure = "no-limit" | "pot-limit" | "fixed-limit";
export type Street = "preflop" | "flop" | "turn" | "river";
export type Difficulty = "easy" | "medium" | "hard" | "expert";
export type Style =
  | "balanced"
  | "tight-aggressive"
  | "loose-aggressive"
  | "calling-station"
  | "nit"
  | "maniac"
  | "pot-controller"
  | "trapper";

/** The rules and stacks that one hand starts from. Lists are by player. */
export interface Setup {
  structure: Structure;
  stacks: number[];
  /** Blinds and straddles owed, whether or not the stack covers them. */
  blinds: number[];
  /** Live bets posted to enter out of turn. They do not change who acts first. */
  posts: number[];
  antes: number[];
  smallBlind: number;
  bigBlind: number;
  /** The least bet, and the small bet in fixed-limit. Nearly always the big blind. */
  minBet: number;
  /** The fixed-limit bet on the turn and river. */
  bigBet: number;
}

/** A whole hand, hidden cards included. The page stores it and hands it back unread. */
export interface HandRecord {
  setup: Setup;
  /** Each player's known cards. */
  holes: Card[][];
  /** The board as far as it is known, including cards still to come. */
  runout: Card[];
  actions: Action[];
  /** Players who gave up at showdown, in order. */
  mucked: number[];
}

/** All that the player to act may know. It is the only thing a bot is sent. */
export interface Observation {
  setup: Setup;
  board: Card[];
  actions: Action[];
  cards: Card[];
}

export interface Stakes {
  structure: Structure;
  smallBlind: number;
  bigBlind: number;
  /** Paid by everyone. */
  ante: number;
  /** Paid by the big blind alone. */
  bigBlindAnte: number;
  /** The player after the big blind posts two big blinds. Ignored heads-up. */
  straddle: boolean;
}

/** Seats that hold the button and the blinds. The button's and small blind's may be empty. */
export interface Seating {
  button: number;
  small: number;
  big: number;
  /** The seat of each player. */
  order: number[];
}

export type PostKind = "ante" | "small blind" | "big blind" | "straddle" | "post";

/** A call's amount is the extra paid; a bet's or raise's is the total on this street. */
export interface Move {
  kind: "fold" | "check" | "call" | "bet" | "raise" | PostKind;
  player: number;
  amount: number;
  allIn: boolean;
}

export type LogEntry =
  | Move
  | { kind: "board"; street: Street; cards: Card[] }
  | { kind: "return"; player: number; amount: number }
  | { kind: "show"; player: number; cards: Card[]; hand: string }
  | { kind: "muck"; player: number }
  /** `pot` indexes the last frame's pots. `hand` is null when nobody had to show. */
  | { kind: "win"; player: number; amount: number; pot: number; hand: string | null };

export interface PlayerFrame {
  stack: number;
  /** Chips in front of the player on this street. */
  bet: number;
  folded: boolean;
  allIn: boolean;
  /** Empty while the viewer may not see them. */
  cards: Card[];
  /** The name of what the visible cards make so far, such as "Pair of kings". */
  hand: string | null;
  /** The player's latest move on this street. A fold stays, and so does an all-in until chips come back. */
  last: Move | null;
  /** Chips won; above zero only in the last frame, where `stack` includes them. */
  won: number;
}

/** One picture of the table. Frames follow each other as a watcher would see them. */
export interface Frame {
  /** What led here. `collect` gathers the bets at the end of a street. */
  cause: "deal" | "action" | "collect" | "board" | "show" | "award";
  street: Street;
  board: Card[];
  /** Gathered chips: the main pot, then side pots, each with the players who can win it. */
  pots: { amount: number; players: number[] }[];
  /** The pots plus the bets on this street. */
  total: number;
  players: PlayerFrame[];
  actor: number | null;
  /** At showdown, the best five of whoever wins the main pot. Otherwise empty. */
  winning: Card[];
  /** How many entries of the log have happened. */
  told: number;
}

/** What the player to act may do. Folding is always legal. */
/** Fixed-limit's cap on a round's bets, or an all-in too small to reopen the raising. */
export type RaiseBar = "cap" | "short all-in";

export interface Turn {
  player: number;
  /** The extra to pay; 0 is a check. */
  call: number;
  callIsAllIn: boolean;
  /** The call divided by the pot after calling, counting only chips the player can win. */
  price: number;
  /** Every integer from the first to the second is legal. */
  raiseTo: [number, number] | null;
  /** The rule that forbids a raise which the stacks would allow. */
  raiseBarredBy: RaiseBar | null;
  /** Whether putting in more is called a bet or a raise. */
  verb: "bet" | "raise";
  /** The raise-to amount that is the player's whole stack; in limit games it may not be legal. */
  allInTo: number;
  /** Legal, distinct and rising, labelled such as "½", "Pot", "2.5×" or "All in". */
  presets: { label: string; to: number }[];
  observation: Observation;
}

export interface HandView {
  hand: HandRecord;
  /** By player: "SB", "BB", "UTG", ... "CO", "BTN". */
  positions: string[];
  /** Never empty. The last one is the present. */
  frames: Frame[];
  /** The whole hand so far. */
  log: LogEntry[];
  turn: Turn | null;
  /** By player, once the hand is over. */
  result: { stacks: number[]; net: number[] } | null;
}

export interface DealRequest {
  op: "deal";
  stakes: Stakes;
  /** By seat; 0 is an empty seat. */
  stacks: number[];
  /** The last hand's seating, or for a table's first hand the seat that gets the button. */
  after: Seating | number;
  /** A shuffle of 0 to 51, or a 32-bit seed and a hand number to make one from. */
  deck: number[] | { seed: number; stream: number };
  /** The seat whose cards the frames show. */
  viewerSeat: number;
}

export interface PlayRequest {
  op: "play";
  hand: HandRecord;
  action: Action;
  /** The player whose cards the frames show. */
  viewer: number | null;
}

export interface ViewRequest {
  op: "view";
  hand: HandRecord;
  viewer: number | null;
}

/**
 * A job that samples. Sent alone, one engine does it all. To spread it, send a `tally` request for
 * each part, add the replies element by element, and send the job with the sum as `tally`.
 * The answer is the same however it was cut.
 */
interface Sampled {
  /** 32 bits, drawn apart from the shuffle. */
  seed: number;
  tally?: number[];
}

export interface DecideRequest extends Sampled {
  op: "decide";
  observation: Observation;
  style: Style;
  difficulty: Difficulty;
}

export interface EquityRequest extends Sampled, Matchup {
  op: "equity";
  trials: number;
}

export interface TallyRequest {
  op: "tally";
  job: DecideRequest | EquityRequest;
  /** From 0 to `parts` - 1. */
  part: number;
  parts: number;
}

export interface Operations
  extends CoachOperations,
    FileOperations,
    LabOperations,
    SummaryOperations,
    TrainingOperations {
  /** The frames run from the deal to the first decision. */
  deal: { request: DealRequest; reply: HandView & { seating: Seating } };
  /** The frames run from the action to the next decision, or to the end. */
  play: { request: PlayRequest; reply: HandView };
  /** Every frame of the hand so far. */
  view: { request: ViewRequest; reply: HandView };
  decide: { request: DecideRequest; reply: { action: Action; strategy: Record<string, number> } };
  equity: { request: EquityRequest; reply: Showdowns };
  /** Whole numbers below 2^53, as many for each part of a job. */
  tally: { request: TallyRequest; reply: { tally: number[] } };
  /** What is answering, such as "CPython 3.14.2 on emscripten" and "wasm32". */
  about: { request: { op: "about" }; reply: { runtime: string; kernel: string } };
}

export type EngineRequest = Operations[keyof Operations]["request"];
export type ReplyTo<R extends EngineRequest> = Operations[R["op"]]["reply"];

export interface Refusal {
  kind: "illegal-action" | "invalid-input";
  message: string;
}

/** An engine reads a request as JSON text and writes this as JSON text. */
export type Answer<R extends EngineRequest = EngineRequest> =
  { reply: ReplyTo<R> } | { error: Refusal };
