import * as v from "valibot";
import type { Stakes } from "../../../workers/protocol";
import { type CharacterId, OPPONENT_IDS } from "../../data/cast";
import { actions, cards, characters, difficulty, structure } from "../../data/storage/fields";
import { SEAT_RANGE } from "../../data/table";
import { BadLink, pack, requireFewEnough, unpack } from "../../data/transfer/link";
import { buyIn, DEFAULT_RULES } from "../../game/state";
import { draft } from "../../ui/parts/draft";

const BIG_BLIND = DEFAULT_RULES.stakes.bigBlind;
export const STACK_RANGE: [number, number] = [1, 10_000 * BIG_BLIND];

const schema = v.pipe(
  v.object({
    structure,
    hasAnte: v.boolean(),
    difficulty,
    cast: characters,
    stacks: v.pipe(
      v.array(
        v.pipe(v.number(), v.integer(), v.minValue(STACK_RANGE[0]), v.maxValue(STACK_RANGE[1])),
      ),
      v.minLength(SEAT_RANGE[0]),
      v.maxLength(SEAT_RANGE[1]),
    ),
    cards: v.pipe(cards, v.length(2)),
    board: v.pipe(cards, v.maxLength(5)),
    actions,
  }),
  v.check(({ cast, stacks, cards, board }) => {
    const isDistinct = (list: string[]) => new Set(list).size === list.length;
    const isSeated = cast.length === stacks.length && cast.includes("you");
    return isSeated && isDistinct(cast) && isDistinct([...cards, ...board]);
  }),
);

/** `cast` and `stacks` are by player. */
export type Spot = v.InferOutput<typeof schema>;

const FIRST_SPOT: Spot = {
  structure: "no-limit",
  hasAnte: false,
  difficulty: "hard",
  cast: ["panda", "owl", "wolf", "eagle", "fox", "you"],
  stacks: Array(6).fill(buyIn(DEFAULT_RULES)),
  cards: ["As", "Qs"],
  board: [],
  actions: [],
};

export const spotInHand = draft<Spot>("spot-1", schema, FIRST_SPOT);

/** The spot as it was before an edit cleared its action or board, until new action is entered. */
export const spotBeforeClearing = draft<Spot | null>("spot-cleared-1", v.nullable(schema), null);

export function stakesOf({ structure, hasAnte }: Spot): Stakes {
  return { ...DEFAULT_RULES.stakes, structure, bigBlindAnte: hasAnte ? BIG_BLIND : 0 };
}

/** Whoever already sits elsewhere changes places with the one who sat here. */
export function withSitter({ cast }: Spot, player: number, id: CharacterId): Partial<Spot> {
  const moved = cast[player] as CharacterId;
  return { cast: cast.map((each, at) => (at === player ? id : each === id ? moved : each)) };
}

/**
 * The earliest seat after the blinds comes or goes, so that late positions stay as they are. The
 * action is kept where it can be: a newcomer folds, and a player who folded is not missed.
 */
export function withSeats(spot: Spot, change: 1 | -1): Partial<Spot> {
  const { cast, stacks, actions } = spot;
  const you = cast.indexOf("you");
  const place = Math.min(2, cast.length + Math.min(change, 0) - 1);
  const splice = <T>(list: T[], added: T) => [
    ...list.slice(0, place),
    ...(change > 0 ? [added, ...list.slice(place)] : list.slice(place + 1)),
  ];
  const seated = change < 0 && you === place ? withSitter(spot, place + 1, "you").cast : cast;
  const actsFirst = place === 2 && actions.length > 0;
  const isMissed = you === place || actions[0] !== "f";
  const kept = change > 0 ? ["f" as const, ...actions] : isMissed ? [] : actions.slice(1);
  return {
    cast: splice(seated ?? cast, OPPONENT_IDS.find((id) => !cast.includes(id)) as CharacterId),
    stacks: splice(stacks, stacks[you] as number),
    actions: actsFirst ? kept : [],
  };
}

/** Whether an edit of the table drops what was entered for the hand itself. */
export function dropsEntries(before: Spot, after: Spot): boolean {
  const dropsAction = before.actions.length > 0 && after.actions.length === 0;
  return dropsAction || after.board.length < before.board.length;
}

export async function spotAddress(spot: Spot): Promise<string> {
  requireFewEnough(spot.actions);
  return `#/spot/${await pack(spot)}`;
}

export async function readSpot(packed: string): Promise<Spot> {
  const { success, output } = v.safeParse(schema, await unpack(packed));
  if (!success) throw new BadLink("damaged");
  requireFewEnough(output.actions);
  return output;
}
