/** What has been chosen in the set-up sheet. Changing one thing and back again loses nothing. */

import type { Stakes } from "../../../workers/protocol";
import type { TableRules } from "../../data/table";
import { DEFAULT_RULES } from "../../game/state";

export const ANTES = ["None", "Everyone", "Big blind"] as const;
export const FORMATS = ["Cash game", "Tournament"] as const;
export const HANDS_PER_LEVEL = { Slow: 20, Regular: 10, Turbo: 6, Hyper: 3 };
export const PAYOUTS = ["Winner takes all", "Top places", "Equal seats"] as const;
const POINTS_PER_PLAYER = 100;
/** The most seats at which only two are paid. */
const SMALL_FIELD = { "Top places": 6, "Equal seats": 5 };
const FIRST_BIG_BLIND = 20;
const ANTES_PER_BIG_BLIND = 10;

type Ante = (typeof ANTES)[number];
type Format = (typeof FORMATS)[number];
type Payout = (typeof PAYOUTS)[number];
type FormatRules = Pick<TableRules, "stakes" | "depth" | "tournament">;

/** `invited` may name more than there are seats for. `shelved` is the other format as it was left. */
export type Choices = TableRules & { shelved?: FormatRules; payout?: Payout };

/** The same game with another big blind. Whoever paid an ante still does, in proportion. */
export function withBigBlind(stakes: Stakes, bigBlind: number): Stakes {
  return {
    ...stakes,
    smallBlind: bigBlind / 2,
    bigBlind,
    ante: stakes.ante && Math.ceil(bigBlind / ANTES_PER_BIG_BLIND),
    bigBlindAnte: stakes.bigBlindAnte && bigBlind,
  };
}

export function anteOf({ ante, bigBlindAnte }: Stakes): Ante {
  if (ante > 0) return "Everyone";
  return bigBlindAnte > 0 ? "Big blind" : "None";
}

export function withAnte(stakes: Stakes, ante: Ante): Stakes {
  const payers = { ante: Number(ante === "Everyone"), bigBlindAnte: Number(ante === "Big blind") };
  return withBigBlind({ ...stakes, ...payers }, stakes.bigBlind);
}

const USUAL: Record<Format, FormatRules> = {
  "Cash game": { stakes: DEFAULT_RULES.stakes, depth: DEFAULT_RULES.depth, tournament: null },
  Tournament: {
    stakes: withAnte(withBigBlind(DEFAULT_RULES.stakes, FIRST_BIG_BLIND), "Everyone"),
    depth: 75,
    tournament: {
      handsPerLevel: HANDS_PER_LEVEL.Regular,
      prizes: prizesFor("Top places", DEFAULT_RULES.seats),
    },
  },
};

export function formatOf({ tournament }: TableRules): Format {
  return tournament ? "Tournament" : "Cash game";
}

export function withFormat(choices: Choices, format: Format): Choices {
  if (format === formatOf(choices)) return choices;
  const { stakes, depth, tournament, shelved = USUAL[format] } = choices;
  return {
    ...choices,
    ...shelved,
    stakes: { ...shelved.stakes, structure: stakes.structure },
    shelved: { stakes, depth, tournament },
  };
}

/** A tournament without prizes was played for chips, as one prize is. */
export function payoutOf({ payout, tournament }: Choices): Payout {
  const [first, second] = tournament?.prizes ?? [];
  if (payout) return payout;
  return second ? (second === first ? "Equal seats" : "Top places") : "Winner takes all";
}

export function prizesFor(payout: Payout, seats: number): number[] {
  const pool = POINTS_PER_PLAYER * seats;
  if (payout === "Winner takes all" || seats === 2) return [pool];
  const places = seats <= SMALL_FIELD[payout] ? 2 : 3;
  if (payout === "Equal seats") return Array(places).fill(Math.round(pool / places));
  return (places === 2 ? [65, 35] : [50, 30, 20]).map((percent) => (pool * percent) / 100);
}

export function rulesOf(choices: Choices): TableRules {
  const { shelved: _, payout: __, tournament, ...rules } = choices;
  const prizes = prizesFor(payoutOf(choices), rules.seats);
  return {
    ...rules,
    invited: rules.invited.slice(0, rules.seats - 1),
    tournament: tournament && { ...tournament, prizes },
  };
}
