import type {
  DealRequest,
  DecideRequest,
  Finish,
  HandView,
  LogEntry,
  Schedule,
  Seating,
  Stakes,
  ThinkJob,
  Turn,
} from "../../workers/protocol";
import { CAST, type CharacterId, OPPONENT_IDS, type Sitter } from "../data/cast";
import type { FinishedHand } from "../data/finished-hand";
import { newId } from "../data/ids";
import { type TableRules, type TableState, YOUR_SEAT } from "../data/table";
import { below, secureWords, shuffled, wordsFor } from "./chance";

/** Stacks on offer at a cash table, in big blinds. */
export const DEPTHS = [10, 20, 40, 100, 200];
const DECK = Array.from({ length: 52 }, (_, card) => card);
const PURPOSE = { seating: 1, bots: 2 };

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
  invited: [],
  tournament: null,
};

export interface DealtHand extends HandView {
  seating: Seating;
  /** Null in a cash game. */
  schedule: Schedule | null;
  /** In a tournament, once the hand is over: the places that it settled. */
  finishes?: Finish[];
}

export interface TopUp {
  id: CharacterId;
  chips: number;
  isRebuy: boolean;
}

export interface HandLog {
  /** Once the hand is over, the id that it is stored under. */
  id: string | undefined;
  number: number;
  /** By player. */
  cast: Sitter[];
  entries: LogEntry[];
  bigBlind: number;
  /** Whom the hand put out of a tournament. */
  out: { id: CharacterId; place: number }[];
  /** Who added chips between this hand and the next. */
  topUps: TopUp[];
}

export function buyIn(rules: TableRules): number {
  return rules.depth * rules.stakes.bigBlind;
}

export function openTable(rules: TableRules, seed: number | null): TableState {
  const words = wordsFor(seed, PURPOSE.seating);
  const others = shuffled(OPPONENT_IDS, words).filter((id) => !rules.invited.includes(id));
  const opponents = [...rules.invited, ...others].slice(0, rules.seats - 1);
  const cast: CharacterId[] = ["you", ...shuffled(opponents, words)];
  return {
    id: newId(),
    place: Date.now(),
    address: null,
    rules,
    seed,
    botSeed: seed ?? secureWords(),
    cast,
    stacks: cast.map(() => buyIn(rules)),
    net: 0,
    knockouts: [],
    firstButton: below(rules.seats, words),
    handNumber: 0,
    hand: null,
    leftAt: null,
  };
}

export function yourPlayer(hand: { seating: Seating }): number {
  return hand.seating.order.indexOf(YOUR_SEAT);
}

export function castByPlayer(table: TableState, hand: DealtHand): CharacterId[] {
  return hand.seating.order.map((seat) => table.cast[seat] as CharacterId);
}

/** Those of the latest hand, or before the first deal, those that the table starts with. */
export function blindsOf({ hand, rules }: TableState): Pick<Stakes, "smallBlind" | "bigBlind"> {
  return hand?.record.setup ?? rules.stakes;
}

/** Where you finished the tournament. Null while you are still playing it, and in a cash game. */
export function yourPlace({ finishes }: DealtHand): number | null {
  return finishes?.find(({ seat }) => seat === YOUR_SEAT)?.place ?? null;
}

export function knockedOutIn({ knockouts, cast }: TableState, handNumber: number): HandLog["out"] {
  return knockouts
    .filter(({ hand }) => hand === handNumber)
    .map(({ seat, place }) => ({ id: cast[seat] as CharacterId, place }));
}

/** The chips that would bring you back to a full buy-in. A tournament sells none. */
export function shortfall(table: TableState): number {
  if (table.rules.tournament) return 0;
  return Math.max(0, buyIn(table.rules) - (table.stacks[YOUR_SEAT] ?? 0));
}

export function withTopUp(table: TableState): TableState {
  const added = shortfall(table);
  return {
    ...table,
    stacks: table.stacks.map((stack, seat) => stack + (seat === YOUR_SEAT ? added : 0)),
  };
}

/** In a cash game, whoever has no chips buys in again. */
export function dealRequest(table: TableState, schedule: Schedule | null): DealRequest {
  const { rules, stacks } = table;
  return {
    op: "deal",
    stakes: schedule?.level.stakes ?? rules.stakes,
    stacks: rules.tournament ? stacks : stacks.map((stack) => stack || buyIn(rules)),
    after: table.hand?.seating ?? table.firstButton,
    deck:
      table.seed === null
        ? shuffled(DECK, secureWords)
        : { seed: table.seed, stream: table.handNumber + 1 },
    viewerSeat: YOUR_SEAT,
    prizes: rules.tournament?.prizes,
  };
}

/** The seed of the bot who acts after `actions` others. */
export function decisionSeed(botSeed: number, handNumber: number, actions: number): number {
  return wordsFor(botSeed, PURPOSE.bots, handNumber, actions)();
}

export function decideRequest(table: TableState, hand: DealtHand, turn: Turn): DecideRequest {
  const character = CAST[castByPlayer(table, hand)[turn.player] as CharacterId];
  return {
    op: "decide",
    observation: turn.observation,
    style: character.style ?? "balanced",
    difficulty: table.rules.difficulty,
    seed: decisionSeed(table.botSeed, table.handNumber, turn.observation.actions.length),
  };
}

/** What an expert can solve while cards are dealt or you think. It is shown nobody's cards. */
export function thinkJob(table: TableState, hand: DealtHand): ThinkJob | null {
  const { turn, frames } = hand;
  const live = frames.at(-1)?.players.flatMap(({ folded }, player) => (folded ? [] : [player]));
  if (
    table.rules.difficulty !== "expert" ||
    !turn?.observation.board.length ||
    live?.length !== 2
  ) {
    return null;
  }
  const isYourTurn = turn.player === yourPlayer(hand);
  const player = live.find((one) => (one === turn.player) !== isYourTurn) as number;
  const { style } = decideRequest(table, hand, { ...turn, player });
  return { kind: "think", observation: { ...turn.observation, cards: [] }, player, style };
}

/** Nothing records a top-up: it shows as a full buy-in where the hand left less. */
export function topUpsAfter(
  rules: TableRules,
  ended: { cast: CharacterId[]; stacks: number[] },
  next: { cast: CharacterId[]; stacks: number[] },
): TopUp[] {
  if (rules.tournament) return [];
  const full = buyIn(rules);
  return ended.stacks.flatMap((left, player) => {
    const id = ended.cast[player] as CharacterId;
    const isToppedUp = left < full && next.stacks[next.cast.indexOf(id)] === full;
    return isToppedUp ? [{ id, chips: full - left, isRebuy: left === 0 }] : [];
  });
}

export function handLog(table: TableState, hand: DealtHand): HandLog {
  const cast = castByPlayer(table, hand);
  return {
    id: hand.result ? table.hand?.id : undefined,
    number: table.handNumber,
    cast,
    entries: hand.log,
    bigBlind: hand.hand.setup.bigBlind,
    out: knockedOutIn(table, table.handNumber),
    topUps: topUpsAfter(table.rules, { cast, stacks: hand.result?.stacks ?? [] }, table),
  };
}

export function withNewHand(table: TableState, stacks: number[], hand: DealtHand): TableState {
  return withHand({ ...table, stacks, handNumber: table.handNumber + 1, hand: null }, hand);
}

export function withHand(table: TableState, hand: DealtHand): TableState {
  const { result, seating } = hand;
  const played = { ...table, hand: { id: table.hand?.id ?? newId(), record: hand.hand, seating } };
  if (!result) return played;
  const stacks = table.stacks.map(
    (stack, seat) => result.stacks[seating.order.indexOf(seat)] ?? stack,
  );
  const fallen = (hand.finishes ?? [])
    .filter(({ seat }) => !stacks[seat])
    .map((finish) => ({ ...finish, hand: table.handNumber }));
  return {
    ...played,
    stacks,
    knockouts: [...table.knockouts, ...fallen],
    net: table.net + (result.net[yourPlayer(hand)] ?? 0),
  };
}

export function finishedHand(table: TableState, hand: DealtHand): FinishedHand | undefined {
  if (!table.hand || !hand.result) return undefined;
  const { id, seed, botSeed, leftAt, handNumber: number } = table;
  const { difficulty } = table.rules;
  const cast = castByPlayer(table, hand);
  const stage = hand.schedule && { tournament: { level: hand.schedule.level.number } };
  return {
    id: table.hand.id,
    time: Date.now(),
    record: hand.hand,
    you: yourPlayer(hand),
    players: cast.map((each) => ({ name: CAST[each].name, style: CAST[each].style })),
    result: hand.result,
    table: { id, number, cast, difficulty, seed, botSeed, leftAt, ...stage },
  };
}
