// Generated from src/holdem_core/protocol by `python -m tools.protocol`.

/**
 * What the page and an engine say to each other. A request carries all that its reply depends on,
 * so any worker can take any request.
 *
 * A *seat* is a chair at the table, counted clockwise from 0. A *player* is an index into one hand,
 * in PHH order: 0 is first left of the button. Chips are integers.
 */

// The coach's requests. Values are in chips unless their name says big blinds.

export type Grade = "best" | "close" | "inaccuracy" | "mistake" | "blunder";

export type Backdoor = "flush" | "straight";

/** `unadjusted` is sound play where an adjustment to a known character clearly gains. */
export type Fault = "folded" | "called" | "passive" | "aggressive" | "size" | "unadjusted";

/** Against whom a value holds: sound opponents, or the known characters at the table. */
export type Basis = "sound" | "character";

export type Method = "solver" | "lookahead";

/** What the betting on this street has put before the player. */
export type Situation =
  "first-in" | "limped" | "initiative" | "no-bet" | "vs-bet" | "vs-raise" | "vs-reraise";

/** Each decision of one player, in order. */
export interface DecisionsRequest {
  op: "decisions";
  hand: HandRecord;
  player: number;
}

export interface Decision {
  /** How many actions came before it. */
  at: number;
  observation: Observation;
  action: Action;
}

export interface DecisionsReply {
  decisions: Decision[];
}

/** What a review shows without WebAssembly. */
export interface OddsRequest {
  op: "odds";
  observation: Observation;
}

export interface Odds {
  /** The call divided by the pot after calling, counting only chips that can be won. */
  price: number;
  equity: number;
  equityStderr: number;
}

/** How often one opponent meets a bet in each way. */
export interface OpponentResponse {
  player: number;
  folds: number;
  calls: number;
  raises: number;
}

export interface BetPurpose {
  kind: "value" | "protection" | "semi-bluff" | "bluff";
  /** Whether the bet is worth more than not betting. */
  works: boolean;
  allFold: number;
  equityWhenCalled: number;
}

export interface ActionValue {
  action: Action;
  move: Move;
  /** Above folding now, which is 0. For prizes, it is in chips of average worth. */
  ev: number;
  /** The chips that it wins. The same as `ev`, unless the hand is played for prizes. */
  chipEv: number;
  /** The method's measured error. It does not cover that of the assumed ranges. */
  stderr: number;
  /** How often sound play takes this action with these cards. */
  usual: number;
  /** For a bet or raise, one for each opponent who can still act. Otherwise empty. */
  responses: OpponentResponse[];
  /** For a bet or raise. */
  purpose: BetPurpose | null;
}

/** A next card that makes a better kind of hand with the player's own cards. */
export interface Out {
  card: Card;
  hand: MadeHand;
  /** Against the opponents' ranges, once the card has come. */
  equity: number;
  clean: boolean;
}

export interface Holding {
  hand: MadeHand;
  /** The share of the pot if no card were to come. Null before the flop. */
  ahead: number | null;
  /** `board`: the best five are the board's. `kicker`: the player's cards add only a kicker. */
  warning: "board" | "kicker" | null;
  outs: Out[];
  backdoors: Backdoor[];
}

/**
 * Sound play: an equilibrium for the assumed ranges and sizes. A mix has a chance for each option.
 */
export interface SolvedStrategy {
  /** What a best response would gain, as a share of the pot. */
  exploitability: number;
  /** The mix of the cards that were held. */
  chances: number[];
  /** The mix of the player's whole range. */
  overall: number[];
  /** The player's own range, laid out as in `RangeGrid`. */
  grid: number[];
  /** The mix of each square of the grid. Empty where the range has nothing. */
  mixes: number[][];
}

export interface RangeHistory {
  player: number;
  /** The range after each of the player's actions. The last is the present. */
  steps: RangeStep[];
}

/** The decision against the kind of opponent that is not the review's `basis`. */
export interface OtherView {
  equity: number;
  equityStderr: number;
  /** One for each option. */
  evs: number[];
  stderrs: number[];
  ranges: RangeHistory[];
}

export interface Rake {
  /** Of the pot, from 0 to 1, if the hand reaches a flop. */
  share: number;
  /** In chips. */
  cap: number | null;
}

export interface PrizeTerms {
  /** What the average chip is worth in prizes. */
  perChip: number;
  /** The equity that a call needs against the bettor alone, if nobody bets again. */
  price: number | null;
}

export interface BelievedRange {
  player: number;
  /** The largest is 1. */
  weights: Weights;
}

/** Equity, holding, options, loss and ranges are against the opponents that `basis` names. */
export interface DecisionReview extends Odds {
  basis: Basis;
  /** Null if no opponent who is still in has a known style. */
  other: OtherView | null;
  player: number;
  street: Street;
  position: string;
  bigBlind: number;
  pot: number;
  effectiveStack: number;
  call: number;
  raiseTo: [number, number] | null;
  /** The one that the values count. */
  rake: Rake | null;
  /** Null where chips are all that counts. */
  prizes: PrizeTerms | null;
  holding: Holding;
  /**
   * Folding, checking or calling, then bets from small to large. A limp from outside the blinds is
   * among them only if it was made.
   */
  options: ActionValue[];
  /** An index into `options`. */
  chosen: number;
  /** The index of the one alternative that grade, loss and fault rest on. */
  best: number;
  /** The index of sound play. If that is not `best`, the advice is an adjustment. */
  sound: number;
  /** That alternative's value less the chosen one's. It is a cost only when `fault` is set. */
  lossBb: number;
  lossStderrBb: number;
  grade: Grade;
  /** Null for `best` and `close`. */
  fault: Fault | null;
  situation: Situation;
  sentence: Sentence;
  /** Where the reason that the sentence gives is taught. */
  lesson: Lesson;
  method: Method;
  /** Whether a `SolveJob` that is not quick would sharpen it: a flop or turn with two players. */
  solvable: boolean;
  /** Where the values are the solver's, and not lookahead's. */
  solution: SolvedStrategy | null;
  /** For each opponent still in. */
  ranges: RangeHistory[];
  /** Holding by holding, the ranges that `equity` is against. */
  weights?: BelievedRange[] | undefined;
}

/** What the rake of an imported cash hand is worked out from. */
export interface StakePots {
  chipsPerUnit: number;
  currency: string;
  isNumbered: boolean;
  /** For hands of its stake that saw a flop: the pot, what that paid, and the big blind. */
  pots: [number, number, number][];
}

export interface DecisionToReview {
  observation: Observation;
  /** With null, the advised action is reviewed: a hint before acting. */
  action: Action | null;
  reads: Reads;
  rake?: Rake | StakePots | undefined;
}

/** The review of any decision, a step at a time. */
export interface SolveJob extends DecisionToReview {
  kind: "solve";
  /** Less memory, for a small device. */
  small: boolean;
  /** A coarser solve of a flop or turn, for a first verdict. */
  quick?: boolean | undefined;
  /** Asks for the review's `weights`, which are long. */
  weights?: boolean | undefined;
}

/**
 * Grades for decisions of one hand, which share solves if they come in order. Each is the quick
 * review's, or the fine one's if that leaves it in doubt. A plain fold is not solved: it is the
 * best and only option.
 */
export interface GradeJob {
  kind: "grade";
  decisions: DecisionToReview[];
  /** No fine solves, for a small device. */
  small: boolean;
}

export interface GradedOption {
  move: Move;
  ev: number;
  usual: number;
}

/** All that the ledger takes from a `DecisionReview`. */
export interface Graded {
  grade: Grade;
  fault: Fault | null;
  lossBb: number;
  street: Street;
  situation: Situation;
  method: Method;
  pot: number;
  bigBlind: number;
  options: GradedOption[];
  chosen: number;
  best: number;
  sound: number;
}

export interface Grades {
  grades: Graded[];
}

/** Why a bot took an action. The reply gives its cards away. */
export interface ExplainRequest {
  op: "explain";
  observation: Observation;
  action: Action;
  style: Style;
  difficulty: Difficulty;
  /** The seed that it decided with. */
  seed: number;
}

export interface MoveChance {
  move: Move;
  chance: number;
}

export interface ExplainReply {
  sentence: Sentence;
  strategy: MoveChance[];
}

/**
 * A hand that goes on from an observation, with everything unseen dealt afresh: each opponent's
 * cards from their range. All frames are given.
 */
export interface RetryRequest {
  op: "retry";
  observation: Observation;
  reads: Reads;
  seed: number;
  /** Whose cards the observation has. The player to act, unless given. */
  viewer?: number | undefined;
  /** The next board cards, where they are chosen and not left to chance. */
  toCome?: Card[] | undefined;
}

// Hand histories into the page and out of it.

export type FileFormat = "phh" | "pokerstars" | "ohh";

/** About 40 hands. The command line cuts a file at the same places. */
export const SLICE_BYTES = 40000 as const;

/** What a file says of a hand beyond its play. Text is empty where the file has none. */
export interface HandSource {
  /** What the card room calls the hand. */
  number: string;
  room?: string | undefined;
  /** The name of the game or tournament. */
  event: string;
  /** Absent from a hand that version 0.1.0 stored, where only `event` can tell. */
  isTournament?: boolean | undefined;
  /** Such as "USD". */
  currency: string;
  /** 100 where a chip is a cent. */
  chipsPerUnit: number;
  rake: number;
  /** The second and third board. The record has the first. */
  reruns: Card[][];
  /** Players whom the room paid a price in place of their share. */
  cashedOut: number[];
  /** What the room took off each player's price. */
  cashOutFees?: number[] | undefined;
  /** Each player's compensation less their premium. */
  insurance?: number[] | undefined;
  /** What the room itself added to the pot. */
  drop?: number | undefined;
  /** Players whose stacks the file does not give. A deep stack stands in for each. */
  unknownStacks?: number[] | undefined;
  /** Both boards were dealt together, street by street. */
  isDoubleBoard?: boolean | undefined;
  /** Yours, while it is not known which player you were. */
  ownCards?: Card[] | undefined;
}

/** A finished hand, as it crosses to or from a file. */
export interface PortableHand {
  id: string;
  time: number | null;
  record: HandRecord;
  you: number | null;
  names: string[];
  result: HandResult;
  /** Absent from a hand that was played here. */
  source?: HandSource | undefined;
  /** The tournament of a hand that was played here. */
  event?: string | undefined;
}

export interface RefusedHand {
  id: string;
  error: string;
}

export interface ImportedHand extends PortableHand {
  /** Version 0.1.0 may have stored it, misread, under one of these. */
  formerIds: string[];
  /** Holdem wrote it, so it tells no more than the hand that it was written from. */
  isExport: boolean;
}

export interface LogSurvey {
  owners: string[];
  possible: string[] | null;
  isTournament: boolean;
}

/** What one slice of a file leaves for the next. The page reads only `offset`. */
export interface FileRest {
  /** Where the next slice begins. It goes back to 0 once in a file that is gone through twice. */
  offset: number;
  marked: string | null;
  line: string;
  text: string;
  survey: LogSurvey | null;
  isSurveying: boolean;
}

/** A file goes in slices, until a reply has no `rest`. */
export interface ImportRequest {
  op: "import";
  name: string;
  /** In base64. */
  bytes: string;
  /** From the last reply. Null for the first slice. */
  rest: FileRest | null;
  isLast: boolean;
}

export interface OtherFile extends RefusedHand {
  isSummary: boolean;
}

export interface ImportReply {
  hands: ImportedHand[];
  refused: RefusedHand[];
  otherGames: number;
  /** Where the file is no hand history. */
  otherFile: OtherFile | null;
  /** Who may hold the `ownCards` of these hands. */
  candidates: string[];
  rest: FileRest | null;
}

export interface ExportRequest {
  op: "export";
  format: FileFormat;
  hands: PortableHand[];
  /** Whether to write the cards that you never saw. */
  reveal: boolean;
  /** Where the first of these comes in the file, from 1. Null if it is the file's only hand. */
  firstPlace: number | null;
}

export interface ExportReply {
  text: string;
  refused: RefusedHand[];
}

// The equity lab's requests.

export interface Matchup {
  /** Each "AhKh", "random" or a range such as "QQ+,AKs,A5s:0.5". */
  hands: string[];
  board: Card[];
  dead: Card[];
}

export interface EquityRequest extends Sampled, Matchup {
  op: "equity";
  trials: number;
}

/** Lists are by hand. */
export interface Showdowns {
  /** The mean share of the pot. */
  equity: number[];
  stderr: number[];
  /** The chance of taking the whole pot. */
  wins: number[];
  /** The chance of sharing it. */
  ties: number[];
  trials: number;
}

/** Counts every deal, unless that takes over `effort` of the usual limit. */
export interface ExactRequest extends Matchup {
  op: "exact";
  effort: number;
}

export interface ExactReply {
  showdowns: Showdowns | null;
}

/** Reads text as it was typed. Only the first mistake in each field is given. */
export interface InspectRequest {
  op: "inspect";
  hands: string[];
  board: string;
  dead: string;
}

/** A hand's field is its index. */
export type LabField = number | "board" | "dead";

/** `start` and `end` count code points in the field's text. */
export interface TypingMistake {
  field: LabField;
  start: number;
  end: number;
  message: string;
}

export interface InspectReply {
  hands: Weights[];
  board: Card[];
  dead: Card[];
  mistakes: TypingMistake[];
}

// Work that takes seconds, done a step at a time so that other requests run in between.

export type LongJob =
  | SolveJob
  | GradeJob
  | ThinkJob
  | StreetJob
  | PresetsJob
  | ExcerptJob
  | PostflopDealJob
  | PostflopPlayJob
  | VerdictsJob;

/**
 * Does about a tenth of a second of a long job. Send it until the result comes. A worker that does
 * not hold this job under this `id` starts it afresh, and ends with the same result.
 */
export interface StepRequest {
  op: "step";
  id: number;
  job: LongJob;
}

export interface StepReply {
  /** From 0 to 1. */
  progress: number;
  /** Null until the last step, after which the worker holds the job no longer. */
  result: unknown;
}

/** Frees the memory of a long job, if this worker holds it. */
export interface CancelRequest {
  op: "cancel";
  id: number;
}

export type CancelReply = Record<string, never>;

// Each request with its reply.

/** Why an engine turned a request down. The page shows the message, and never reads it. */
export interface Refusal {
  kind: "illegal-action" | "invalid-input";
  message: string;
}

// The postflop trainer's requests. Its table has six seats.

export type BoardKind =
  | "any"
  | "ace-high"
  | "king-or-queen-high"
  | "low"
  | "paired"
  | "connected"
  | "dry"
  | "two-tone"
  | "monotone";

/** What you face at your first decision. */
export type Against = "any" | "no-bet" | "bet" | "raise";

/** Two positions. The earlier opens, and the later calls, or 3-bets and is called. */
export interface Pairing {
  pot: PotKind;
  you: string;
  rival: string;
}

export interface PostflopDealJob extends Pairing {
  kind: "postflopDeal";
  depth: number;
  street: Street;
  board: BoardKind;
  against: Against;
  /** Null plays as the coach's solves do. */
  opponent: Read | null;
  seed: number;
}

/** Your action, and all that follows it up to your next decision. */
export interface PostflopPlayJob {
  kind: "postflopPlay";
  hand: HandRecord;
  action: Action;
  opponent: Read | null;
  seed: number;
}

export interface PostflopRound {
  view: HandView;
  you: number;
  /** Yours to choose from, unless the hand is over. */
  actions: Action[];
  moves: Move[];
  /** For each trivial move that was just made for you, the count of actions before it. */
  skipped: number[];
}

/** The review of each of several actions at one decision. They share their solves. */
export interface VerdictsJob {
  kind: "verdicts";
  observation: Observation;
  actions: Action[];
  reads: Reads;
  /** No fine solves, for a small device. */
  small: boolean;
}

export interface Verdicts {
  reviews: DecisionReview[];
}

/** The trainer's situation that is most like a player's in a hand. */
export interface PairingRequest {
  op: "pairing";
  hand: HandRecord;
  player: number;
}

export interface PairingReply {
  /** Null unless two players saw a flop in a raised pot. */
  pairing: Pairing | null;
}

// The cards, hands and players that all kinds of request speak of.

/** Rank then suit, such as "Ah" or "Tc". */
export type Card = string;

export type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";

export type HandCategory =
  | "high-card"
  | "pair"
  | "two-pair"
  | "trips"
  | "straight"
  | "flush"
  | "full-house"
  | "quads"
  | "straight-flush";

/** Spelt as in PHH. "cc" checks or calls; "cbr 300" bets or raises to 300 on this street. */
export type Action = "f" | "cc" | `cbr ${number}`;

export type Structure = "no-limit" | "pot-limit" | "fixed-limit";

export type Street = "preflop" | "flop" | "turn" | "river";

export type PostKind = "ante" | "small blind" | "big blind" | "straddle" | "post";

export type Style =
  | "balanced"
  | "tight-aggressive"
  | "loose-aggressive"
  | "calling-station"
  | "nit"
  | "maniac"
  | "pot-controller"
  | "trapper";

export type Difficulty = "easy" | "medium" | "hard" | "expert";

/** By holding, with the higher card first, such as "AhKh". Weights of 0 are left out. */
export type Weights = Record<string, number>;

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
  /** In a tournament: those still to be won, from first place down. */
  prizes?: number[] | undefined;
  /** Everyone antes, and the betting begins on the flop. */
  isBombPot?: boolean | undefined;
  /** A straddle leaves the least raise at one big blind. */
  hasSmallRaises?: boolean | undefined;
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

/** By player. */
export interface HandResult {
  stacks: number[];
  net: number[];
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

/** A call's amount is the extra paid; a bet's or raise's is the total on this street. */
export interface Move {
  kind: "fold" | "check" | "call" | "bet" | "raise" | PostKind;
  player: number;
  amount: number;
  allIn: boolean;
}

export interface MadeHand {
  category: HandCategory;
  /** The top rank, and for two pair or a full house the second. */
  ranks: Rank[];
  /** Only for a winner who beat the same hand by it. */
  kicker?: Rank | undefined;
}

export interface Read {
  style: Style;
  difficulty: Difficulty;
}

/** What is known of each player, by player. Null is a person or a stranger, taken as balanced. */
export type Reads = (Read | null)[];

export interface RangeGrid {
  /** 169 weights from 0 to 1, row by row from AA, with suited hands above the diagonal. */
  grid: number[];
  /** The range's size as a share of all holdings that the visible cards leave. */
  share: number;
}

export interface RangeStep extends RangeGrid {
  street: Street;
  /** What the opponent had just done. Null for the deal. */
  move: Move | null;
}

/**
 * A request that samples. Sent alone, one engine does it all. To spread it, send a `tally` request
 * for each part, add the replies element by element, and send the request with the sum as `tally`.
 * The reply is the same however it was cut.
 */
export interface Sampled {
  /** 32 bits, drawn apart from the shuffle. */
  seed: number;
  tally?: number[] | undefined;
}

// A sentence as typed parts. The page shows each part its own way, and never reads the text.

export type Concept =
  | "equity"
  | "price"
  | "outs"
  | "range"
  | "kicker"
  | "backdoor"
  | "gutshot"
  | "nuts"
  | "position"
  | "limp"
  | "semi-bluff"
  | "bluff-catcher"
  | "blocker"
  | "domination"
  | "implied odds"
  | "realisation"
  | "showdown value"
  | "air";

/** The last part of a lesson's address, `#/learn/LESSON`. */
export type Lesson =
  | "actions"
  | "positions"
  | "odds"
  | "starting-hands"
  | "value-and-bluffs"
  | "sizing"
  | "boards"
  | "bluff-catching"
  | "implied-odds"
  | "styles"
  | "prizes";

export interface TextPart {
  kind: "text";
  text: string;
}

/** Words that the glossary explains. */
export interface TermPart {
  kind: "term";
  concept: Concept;
  text: string;
}

/** The size of a bet, to be shown in the player's units. */
export interface AmountPart {
  kind: "amount";
  chips: number;
}

/** An estimate, such as a loss. It is rounded, and stays in big blinds. */
export interface BigBlindsPart {
  kind: "big-blinds";
  number: number;
}

/** Someone at the table, to be called by name. */
export interface PlayerPart {
  kind: "player";
  player: number;
}

export interface CardPart {
  kind: "card";
  card: Card;
}

export type SentencePart = TextPart | TermPart | AmountPart | BigBlindsPart | PlayerPart | CardPart;

export type Sentence = SentencePart[];

// A hand as far as it has been entered in the spot editor.

export interface ComposeRequest {
  op: "compose";
  stakes: Stakes;
  /** By player. */
  stacks: number[];
  hero: number;
  /** The hero's. Nobody else's are known. */
  cards: Card[];
  /** Up to five cards, which may be ahead of the actions or behind them. */
  board: Card[];
  actions: Action[];
}

export interface Composition {
  /** The request's, up to the first that is not legal. */
  actions: Action[];
  positions: string[];
  /** The last one that the chosen cards can show. */
  frame: Frame;
  /** Up to that frame. */
  log: LogEntry[];
  /** Null while cards are due, and once the hero has no decision left. */
  turn: Turn | null;
  /** How many board cards the next action needs, if fewer were chosen. Otherwise 0. */
  boardDue: number;
}

// The Solve screen's requests. Player 0 is out of position.

/**
 * A number for each of the 1,326 holdings, as 32-bit floats in base64. A card is its rank times 4
 * plus its suit, from the deuce of clubs, and the holding of cards a < b is at b (b - 1) / 2 + a.
 */
export type Row = string;

export type HandKind =
  | "air"
  | "ace-high"
  | "low-pair"
  | "underpair"
  | "second-pair"
  | "top-pair"
  | "overpair"
  | "two-pair"
  | "trips"
  | "set"
  | "straight"
  | "flush"
  | "full-house"
  | "quads"
  | "straight-flush"
  | "board"
  | "flush-draw"
  | "straight-draw"
  | "gutshot"
  | "missed-draw";

export type Habit =
  | "never-bluffs"
  | "always-bluffs"
  | "never-slow-plays"
  | "never-bets"
  | "always-bets"
  | "calls-too-much"
  | "folds-too-much";

export type PotKind = "raised" | "3-bet";

export type StreetEnd = "fold" | "showdown" | "all-in" | "card";

export interface Standings {
  prizes: number[];
  /** The chips that the two hold beyond the spot's stack, then the other players' stacks. */
  elsewhere: number[];
}

/** Two players at the start of a street. */
export interface StreetTable {
  board: Card[];
  pot: number;
  stack: number;
  structure: Structure;
  bigBlind: number;
  /** Null unless it is played for prizes. */
  standings: Standings | null;
}

/** Percentages of the pot, for a raise of the pot after calling. Too large a one is all-in. */
export interface StreetSizes {
  bets: number[];
  raises: number[];
}

export interface NodeLock {
  line: Action[];
  /** For each action there. */
  strategy: Row[];
}

/** Solves a spot to the end of the hand, and gives its first street. */
export interface StreetJob {
  kind: "street";
  table: StreetTable;
  ranges: [Row, Row];
  /** For each street that is left. */
  sizes: StreetSizes[];
  /** A line that is in the tree to the chip, whatever the sizes. */
  exact: Action[];
  /** How many of its actions the ranges already reflect. Every holding takes those. */
  given: number;
  rake: Rake;
  locks: NodeLock[];
  effort: "quick" | "fine" | "full";
  /** The memory that the device can spare. */
  mostBytes: number;
  isRootOnly: boolean;
}

export interface StreetNode {
  line: Action[];
  /** Null where the street's betting is over. */
  player: number | null;
  end: StreetEnd | null;
  pot: number;
  /** The most that both can still put in. */
  stack: number;
  actions: Action[];
  moves: Move[];
  strategy: Row[];
  /** For each action: chips above folding. */
  values: Row[];
  /** For each player: chips above giving up the pot. Empty after a fold. */
  worths: Row[];
}

export interface SolvedStreet {
  /** The root first. */
  nodes: StreetNode[];
  /** For each holding. Null where the board has one of its cards. */
  kinds: (HandKind | null)[];
  /** As a share of the pot, measured in the game that was solved. */
  exploitability: number;
  /** Where later streets are abstracted, the mean error in an action's loss. Otherwise 0. */
  error: number;
  isSettled: boolean;
}

/** Exact. */
export interface RangeEquitiesRequest {
  op: "rangeEquities";
  board: Card[];
  ranges: [Row, Row];
}

export interface RangeEquities {
  equities: [Row, Row];
  /** Player 0's, after each card that can come. */
  byCard: Record<string, number>;
}

/** What a player with a habit or a style does at a solved decision. */
export interface CharacterRequest {
  op: "character";
  character: Habit | Style;
  table: StreetTable;
  node: StreetNode;
  ranges: [Row, Row];
  /** Before the bet that the player faces, or else the same as `ranges`. */
  unraised: [Row, Row];
}

export interface CharacterReply {
  strategy: Row[];
}

/** Each pot between two seats that the charts get into, the commonest first. */
export interface PresetsJob {
  kind: "presets";
  seats: number;
  depth: number;
  ante: boolean;
  pot: PotKind;
}

export interface PotPreset {
  positions: [string, string];
  /** The player who raised last. */
  aggressor: number;
  /** By square. */
  ranges: [number[], number[]];
  pot: number;
  stack: number;
  bigBlind: number;
}

export interface Presets {
  presets: PotPreset[];
}

/** A decision between two players after the flop, as a spot with the coach's ranges. */
export interface ExcerptJob extends DecisionToReview {
  kind: "excerpt";
}

export interface Excerpt {
  table: StreetTable;
  positions: [string, string];
  ranges: [Row, Row];
  sizes: StreetSizes[];
  rake: Rake;
  given: number;
  /** From the street's start to the decision. */
  line: Action[];
  /** `line`, and the bet that was made after it. */
  exact: Action[];
}

// What history and statistics keep of a hand.

/** Named back from the button, so that `utg` is always the first seat of six. */
export const POSITIONS = ["early", "utg", "hj", "co", "btn", "sb", "bb"] as const;

export type Position = "early" | "utg" | "hj" | "co" | "btn" | "sb" | "bb";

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

export type Statistic =
  | "vpip"
  | "pfr"
  | "three_bet"
  | "fold_to_three_bet"
  | "continuation_bet"
  | "aggression"
  | "went_to_showdown"
  | "won_at_showdown";

/** Refuses a hand in which someone is still to act. */
export interface SummariseRequest {
  op: "summarise";
  hand: HandRecord;
}

export interface PlayerSummary {
  position: Position;
  /** Chips bet and matched. Antes are left out where they are dead money. */
  paid: number;
  /** For each of `STATISTICS`, how often it was done. */
  counts: number[];
  /** For each of `STATISTICS`, the chances to do it. */
  chances: number[];
}

export interface HandSummary {
  /** Without any bet that nobody matched. */
  pot: number;
  board: Card[];
  /** Before the flop. */
  raises: number;
  players: PlayerSummary[];
  /** By player, the chips gained on average over the cards dealt after an all-in, or null. */
  expected: number[] | null;
}

/** Each pair of cards in a range such as "AKs, QQ+", for filtering the history. */
export interface HoldingsRequest {
  op: "holdings";
  range: string;
}

export interface HoldingsReply {
  holdings: Card[][];
}

// Dealing, playing and the bots' decisions.

/** Seats that hold the button and the blinds. The button's and small blind's may be empty. */
export interface Seating {
  button: number;
  small: number;
  big: number;
  /** The seat of each player. */
  order: number[];
}

export interface SeededDeck {
  /** 32 bits. */
  seed: number;
  /** The hand's number. */
  stream: number;
}

/** The reply's frames run from the deal to the first decision. */
export interface DealRequest {
  op: "deal";
  stakes: Stakes;
  /** By seat; 0 is an empty seat. */
  stacks: number[];
  /** The last hand's seating, or for a table's first hand the seat that gets the button. */
  after: Seating | number;
  /** A shuffle of 0 to 51, or what to make one from. */
  deck: number[] | SeededDeck;
  /** The seat whose cards the frames show. */
  viewerSeat: number;
  /** All of a tournament's, from first place down. */
  prizes?: number[] | undefined;
}

export interface DealReply extends HandView {
  seating: Seating;
}

/** The reply's frames run from the action to the next decision, or to the end. */
export interface PlayRequest {
  op: "play";
  hand: HandRecord;
  action: Action;
  /** The player whose cards the frames show. */
  viewer: number | null;
}

/** Every frame of the hand so far. */
export interface ViewRequest {
  op: "view";
  hand: HandRecord;
  viewer: number | null;
}

export interface DecideRequest extends Sampled {
  op: "decide";
  observation: Observation;
  style: Style;
  difficulty: Difficulty;
}

export interface DecideReply {
  action: Action;
  /** The chance of each action. */
  strategy: Record<string, number>;
}

/**
 * An expert solves the street while someone else is to act, so that its `decide` is quick on this
 * worker. It changes no answer.
 */
export interface ThinkJob {
  kind: "think";
  /** With no cards. */
  observation: Observation;
  player: number;
  style: Style;
}

export type Thought = Record<string, never>;

export interface TallyRequest {
  op: "tally";
  job: DecideRequest | EquityRequest;
  /** From 0 to `parts` - 1. */
  part: number;
  parts: number;
}

export interface TallyReply {
  /** Whole numbers below 2^53, as many for each part. */
  tally: number[];
}

export interface AboutRequest {
  op: "about";
}

/** What is answering, such as "CPython 3.14.2 on emscripten" and "wasm32". */
export interface AboutReply {
  runtime: string;
  kernel: string;
}

// A tournament's levels and places. Levels and hands count from 1.

export interface ScheduleRequest {
  op: "schedule";
  /** Those of the first level. */
  stakes: Stakes;
  handsPerLevel: number;
  hand: number;
}

export interface Level {
  number: number;
  firstHand: number;
  lastHand: number;
  stakes: Stakes;
}

/** Where one hand stands among the levels. */
export interface Schedule {
  level: Level;
  /** The next few levels. */
  coming: Level[];
  /** In this level, counting this hand. */
  handsLeft: number;
  /** Those of the hand after this one. */
  nextStakes: Stakes;
}

/** The stacks by seat as one hand began and as it ended. */
export interface FinishesRequest {
  op: "finishes";
  before: number[];
  after: number[];
  /** Those that were still to be won as it began. */
  prizes?: number[] | undefined;
}

export interface Finish {
  seat: number;
  place: number;
}

export interface FinishesReply {
  /** Whoever went out, worst place first, and then the winners if the tournament is over. */
  finishes: Finish[];
  /** By seat: the prize that the hand settled, or the stack's mean prize by the chip model. */
  equities: number[];
}

// The requests behind charts, drills and quizzes.

/** `raise-call` and `raise-reraise` end with the player just before you. All others have folded. */
export type Facing =
  "unopened" | "limp" | "raise" | "all-in" | "raise-call" | "raise-reraise" | "3-bet" | "4-bet";

/**
 * No-limit with equal stacks. A position, action or rival that cannot be gives way to one that can.
 */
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

export interface ChartRequest {
  op: "chart";
  spot: ChartSpot;
}

/** Squares are as in `RangeGrid`. */
export interface ChartFigures {
  /** The table as the player faces it. */
  view: HandView;
  moves: Move[];
  /** By square: how often the player's earlier actions lead here with such a hand. */
  reach: number[];
  /** By square: the chance of each of `moves`. */
  mixes: number[][];
  /** By square: what each of `moves` is worth in chips, above folding. */
  values: number[][];
  /** The mix of all hands that get here. */
  overall: number[];
}

export interface Chart extends ChartFigures {
  position: string;
  facing: Facing;
  rival: string | null;
  /** What `position` can be. */
  positions: string[];
  /** What `facing` can be, in this position. */
  facings: Facing[];
  /** What `rival` can be, given both. */
  rivals: string[];
  /** The share of all hands that get here. */
  share: number;
  /** Whether solved play seldom takes one of the actions that lead here. */
  isRare: boolean;
}

/** The hand after `at` actions, with other suits and only the cards that the actor could see. */
export interface PuzzleRequest {
  op: "puzzle";
  hand: HandRecord;
  at: number;
  seed: number;
}

/** The chart's view has the cards to decide with. */
export interface DrillQuizRequest {
  op: "drillQuiz";
  seed: number;
  spot: ChartSpot;
  /** Whether any spot at that table may come. */
  anySpot: boolean;
}

/** A check counts as a fold: it is what the hands do that put nothing more in. */
export type Play = "fold" | "call" | "raise" | "allIn";

/** Every play that is open in a chart's spot, even one that the chart never makes. */
export interface PlaysRequest {
  op: "plays";
  spot: ChartSpot;
}

export interface ValuedPlay {
  play: Play;
  move: Move;
  /** By square: how often the chart makes it. */
  chances: number[];
  /** By square: chips above folding. */
  values: number[];
}

export interface PlaysReply {
  chart: Chart;
  plays: ValuedPlay[];
}

/** Whether each of these players met a chart's spot, with like stacks, in their hand. */
export interface VisitsRequest {
  op: "visits";
  spot: ChartSpot;
  hands: [HandRecord, number][];
}

export interface Visit {
  /** The count of actions before it. */
  at: number;
  play: Play;
}

export interface VisitsReply {
  visits: (Visit | null)[];
}

export type Payouts = "three-places" | "two-places" | "three-seats";

export interface BubbleQuizRequest {
  op: "bubbleQuiz";
  seed: number;
  payouts: Payouts;
}

/** Its values are for prizes, in chips of average worth. Its view has your cards. */
export interface BubbleQuiz extends ChartFigures {
  /** What the average chip is worth in prizes. */
  perChip: number;
  /** By player: what their stack was worth in prizes as the hand began. */
  equities: number[];
  /** By square: the chips that each of `moves` wins. */
  chipValues: number[][];
  /** `overall`, if everyone played for chips. */
  chipOverall: number[];
  price: number;
  /** The equity that a call needs against the player who is all in. */
  priceInPrizes: number;
}

export interface RangeQuizRequest {
  op: "rangeQuiz";
  seed: number;
  style: Style;
  street: Street;
}

export interface RangeQuiz {
  /** Its first frame is just after the opponent's last action. */
  view: HandView;
  you: number;
  opponent: number;
  /** By square: how many holdings the visible cards leave. */
  holdings: number[];
  /** The opponent's range after each of their actions. The last is the one to guess. */
  steps: RangeStep[];
}

/** Pairs are yours, then the opponent's. */
export interface Deal {
  holes: [Card[], Card[]];
  board: Card[];
  hands: [MadeHand, MadeHand];
}

export interface ShowdownQuizRequest {
  op: "showdownQuiz";
  seed: number;
}

export interface Showdown extends Deal {
  winners: (0 | 1)[];
  /** With the kicker, where that decides. */
  winningHand: MadeHand;
  best: [Card[], Card[]];
  /** Every right choice of five for the first of `winners`. */
  fives: Card[][];
}

export interface NextCard {
  card: Card;
  hand: MadeHand;
}

/** You are behind, and no next card ties. */
export interface Draw extends Deal {
  /** The next cards that put you ahead, each with what you then have. */
  outs: NextCard[];
  /** Those that seem to, each with what the opponent then has. */
  dirty: NextCard[];
  unseen: number;
}

export interface OutsQuizRequest {
  op: "outsQuiz";
  seed: number;
}

export interface OutsQuiz extends Draw {
  mostOuts: number;
}

export interface PriceQuizRequest {
  op: "priceQuiz";
  seed: number;
}

/** The opponent is all in. */
export interface Offer extends Draw {
  /** With their bet. */
  pot: number;
  call: number;
  price: number;
  equity: number;
  /** What a call wins on average. */
  gain: number;
}

// A hand as one viewer watches it.

export interface BoardEntry {
  kind: "board";
  street: Street;
  cards: Card[];
}

/** The part of a bet that nobody matched goes back. */
export interface ReturnEntry {
  kind: "return";
  player: number;
  amount: number;
}

export interface ShowEntry {
  kind: "show";
  player: number;
  cards: Card[];
  hand: MadeHand;
}

export interface MuckEntry {
  kind: "muck";
  player: number;
}

export interface WinEntry {
  kind: "win";
  player: number;
  amount: number;
  /** An index into the last frame's pots. */
  pot: number;
  /** Null when nobody had to show. */
  hand: MadeHand | null;
}

export type LogEntry = Move | BoardEntry | ReturnEntry | ShowEntry | MuckEntry | WinEntry;

export interface PlayerFrame {
  stack: number;
  /** Chips in front of the player on this street. */
  bet: number;
  folded: boolean;
  allIn: boolean;
  /** Empty while the viewer may not see them. */
  cards: Card[];
  /** What the visible cards make so far. */
  hand: MadeHand | null;
  /**
   * The player's latest move on this street. A fold stays, and so does an all-in until chips come
   * back.
   */
  last: Move | null;
  /** Chips won; above zero only in the last frame, where `stack` includes them. */
  won: number;
}

export interface Pot {
  amount: number;
  /** Those who can win it. */
  players: number[];
}

/** What led to a frame. `collect` gathers the bets at the end of a street. */
export type FrameCause = "deal" | "action" | "collect" | "board" | "show" | "award";

/** One picture of the table. Frames follow each other as a watcher would see them. */
export interface Frame {
  cause: FrameCause;
  street: Street;
  board: Card[];
  /** Gathered chips: the main pot, then side pots. */
  pots: Pot[];
  /** The pots plus the bets on this street. */
  total: number;
  players: PlayerFrame[];
  actor: number | null;
  /** At showdown, the best five of whoever wins the main pot. Otherwise empty. */
  winning: Card[];
  /** How many entries of the log have happened. */
  told: number;
}

/** Fixed-limit's cap on a round's bets, or an all-in too small to reopen the raising. */
export type RaiseBar = "cap" | "short all-in";

export type PresetUnit = "pot" | "bet" | "stack";

/** A usual size: `times` the pot after calling, the bet to match, or the player's stack. */
export interface Preset {
  times: number;
  of: PresetUnit;
  to: number;
}

/** What the player to act may do. Folding is always legal. */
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
  /** Legal, distinct and rising. */
  presets: Preset[];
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
  /** Once the hand is over. */
  result: HandResult | null;
}

export interface Operations {
  about: { request: AboutRequest; reply: AboutReply };
  deal: { request: DealRequest; reply: DealReply };
  play: { request: PlayRequest; reply: HandView };
  view: { request: ViewRequest; reply: HandView };
  decide: { request: DecideRequest; reply: DecideReply };
  tally: { request: TallyRequest; reply: TallyReply };
  schedule: { request: ScheduleRequest; reply: Schedule };
  finishes: { request: FinishesRequest; reply: FinishesReply };
  compose: { request: ComposeRequest; reply: Composition };
  equity: { request: EquityRequest; reply: Showdowns };
  inspect: { request: InspectRequest; reply: InspectReply };
  exact: { request: ExactRequest; reply: ExactReply };
  summarise: { request: SummariseRequest; reply: HandSummary };
  holdings: { request: HoldingsRequest; reply: HoldingsReply };
  decisions: { request: DecisionsRequest; reply: DecisionsReply };
  odds: { request: OddsRequest; reply: Odds };
  explain: { request: ExplainRequest; reply: ExplainReply };
  retry: { request: RetryRequest; reply: HandView };
  step: { request: StepRequest; reply: StepReply };
  cancel: { request: CancelRequest; reply: CancelReply };
  chart: { request: ChartRequest; reply: Chart };
  puzzle: { request: PuzzleRequest; reply: HandView };
  drillQuiz: { request: DrillQuizRequest; reply: Chart };
  rangeQuiz: { request: RangeQuizRequest; reply: RangeQuiz };
  showdownQuiz: { request: ShowdownQuizRequest; reply: Showdown };
  outsQuiz: { request: OutsQuizRequest; reply: OutsQuiz };
  priceQuiz: { request: PriceQuizRequest; reply: Offer };
  bubbleQuiz: { request: BubbleQuizRequest; reply: BubbleQuiz };
  plays: { request: PlaysRequest; reply: PlaysReply };
  visits: { request: VisitsRequest; reply: VisitsReply };
  pairing: { request: PairingRequest; reply: PairingReply };
  rangeEquities: { request: RangeEquitiesRequest; reply: RangeEquities };
  character: { request: CharacterRequest; reply: CharacterReply };
  import: { request: ImportRequest; reply: ImportReply };
  export: { request: ExportRequest; reply: ExportReply };
}

/** The twin lacks these operations, so the pool waits for Python. */
export const NEEDS_PYTHON = [
  "exact",
  "explain",
  "retry",
  "step",
  "cancel",
  "chart",
  "puzzle",
  "drillQuiz",
  "rangeQuiz",
  "showdownQuiz",
  "outsQuiz",
  "priceQuiz",
  "bubbleQuiz",
  "plays",
  "visits",
  "pairing",
  "rangeEquities",
  "character",
  "import",
  "export",
] as const;

export interface LongJobResults {
  solve: DecisionReview;
  grade: Grades;
  think: Thought;
  street: SolvedStreet;
  presets: Presets;
  excerpt: Excerpt;
  postflopDeal: PostflopRound;
  postflopPlay: PostflopRound;
  verdicts: Verdicts;
}

export type EngineRequest = Operations[keyof Operations]["request"];
export type ReplyTo<R extends EngineRequest> = Operations[R["op"]]["reply"];
export type ResultOf<J extends LongJob> = LongJobResults[J["kind"]];

/** An engine reads a request as JSON text and writes this as JSON text. */
export type Envelope<R extends EngineRequest = EngineRequest> =
  { reply: ReplyTo<R> } | { error: Refusal };
