import type {
  DealRequest,
  DecideRequest,
  Difficulty,
  HandView,
  LogEntry,
  Seating,
  Stakes,
  Turn,
} from "../../workers/protocol";
import { CAST, type CharacterId, OPPONENT_IDS } from "../cast/cast";
import { below, secureWords, shuffled, wordsFor } from "./chance";

export const YOUR_SEAT = 0;
export const SEAT_RANGE = [2, 10] as const;
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];
const LOGS_KEPT = 20;
const DECK = Array.from({ length: 52 }, (_, card) => card);
const PURPOSE = { seating: 1, bots: 2 };

export interface TableRules {
  seats: number;
  stakes: Stakes;
  /** The buy-in, in big blinds. */
  depth: number;
  difficulty: Difficulty;
}

export const DEFAULT_RULES: TableRules = {
  seats: 6,
  stakes: {
    structure: "no-limit",
    smallBlind: 5,
    bigBlind: 10,
    ante: 0,
    bigBlindAnte: 0,
    straddle: false,
  },
  depth: 100,
  difficulty: "medium",
};

export type DealtHand = HandView & { seating: Seating };

export interface HandLog {
  number: number;
  /** By player. */
  cast: CharacterId[];
  entries: LogEntry[];
}

/** All there is to a table, as one plain value that survives JSON. */
export interface TableState {
  rules: TableRules;
  /** Makes the cast, the cards and the bots repeat. */
  seed: number | null;
  /** By seat. */
  cast: CharacterId[];
  /** By seat: as the hand began while it runs, and as it left them once it is over. */
  stacks: number[];
  /** Your winnings over the finished hands. */
  net: number;
  firstButton: number;
  handNumber: number;
  hand: DealtHand | null;
  earlier: HandLog[];
}

export function buyIn(rules: TableRules): number {
  return rules.depth * rules.stakes.bigBlind;
}

export function openTable(rules: TableRules, seed: number | null): TableState {
  const words = wordsFor(seed, PURPOSE.seating);
  const cast: CharacterId[] = ["you", ...shuffled(OPPONENT_IDS, words).slice(0, rules.seats - 1)];
  return {
    rules,
    seed,
    cast,
    stacks: cast.map(() => buyIn(rules)),
    net: 0,
    firstButton: below(rules.seats, words),
    handNumber: 0,
    hand: null,
    earlier: [],
  };
}

export function yourPlayer(hand: DealtHand): number {
  return hand.seating.order.indexOf(YOUR_SEAT);
}

export function castByPlayer(table: TableState, hand: DealtHand): CharacterId[] {
  return hand.seating.order.map((seat) => table.cast[seat] as CharacterId);
}

/** The chips that would bring you back to a full buy-in. */
export function shortfall(table: TableState): number {
  return Math.max(0, buyIn(table.rules) - (table.stacks[YOUR_SEAT] ?? 0));
}

export function withTopUp(table: TableState): TableState {
  const added = shortfall(table);
  return {
    ...table,
    stacks: table.stacks.map((stack, seat) => stack + (seat === YOUR_SEAT ? added : 0)),
  };
}

/** Whoever has no chips buys in again. */
export function dealRequest(table: TableState): DealRequest {
  return {
    op: "deal",
    stakes: table.rules.stakes,
    stacks: table.stacks.map((stack) => stack || buyIn(table.rules)),
    after: table.hand?.seating ?? table.firstButton,
    deck:
      table.seed === null
        ? shuffled(DECK, secureWords)
        : { seed: table.seed, stream: table.handNumber + 1 },
    viewerSeat: YOUR_SEAT,
  };
}

export function decideRequest(table: TableState, hand: DealtHand, turn: Turn): DecideRequest {
  const character = CAST[castByPlayer(table, hand)[turn.player] as CharacterId];
  const words = wordsFor(
    table.seed,
    PURPOSE.bots,
    table.handNumber,
    turn.observation.actions.length,
  );
  return {
    op: "decide",
    observation: turn.observation,
    style: character.style ?? "balanced",
    difficulty: table.rules.difficulty,
    seed: words(),
  };
}

export function handLog(table: TableState, hand: DealtHand): HandLog {
  return { number: table.handNumber, cast: castByPlayer(table, hand), entries: hand.log };
}

export function withNewHand(table: TableState, stacks: number[], hand: DealtHand): TableState {
  const earlier = table.hand ? [...table.earlier, handLog(table, table.hand)] : [];
  const dealt = {
    ...table,
    stacks,
    handNumber: table.handNumber + 1,
    earlier: earlier.slice(-LOGS_KEPT),
  };
  return withHand(dealt, hand);
}

export function withHand(table: TableState, hand: DealtHand): TableState {
  const { result, seating } = hand;
  if (!result) return { ...table, hand };
  return {
    ...table,
    hand,
    stacks: table.stacks.map((stack, seat) => result.stacks[seating.order.indexOf(seat)] ?? stack),
    net: table.net + (result.net[yourPlayer(hand)] ?? 0),
  };
}
