/** What has been chosen in the set-up sheet. Changing one thing and back again loses nothing. */

import type { Stakes } from "../../../workers/protocol";
import type { TableRules } from "../../data/table";
import { DEFAULT_RULES } from "../../game/state";

export const ANTES = ["None", "Everyone", "Big blind"] as const;
export const FORMATS = ["Cash game", "Tournament"] as const;
export const HANDS_PER_LEVEL = { Slow: 20, Regular: 10, Turbo: 6, Hyper: 3 };
const FIRST_BIG_BLIND = 20;
const ANTES_PER_BIG_BLIND = 10;

type Ante = (typeof ANTES)[number];
type Format = (typeof FORMATS)[number];
type FormatRules = Pick<TableRules, "stakes" | "depth" | "tournament">;

/** `invited` may name more than there are seats for. `shelved` is the other format as it was left. */
export type Choices = TableRules & { shelved?: FormatRules };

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
    tournament: { handsPerLevel: HANDS_PER_LEVEL.Regular },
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

export function rulesOf({ shelved: _, ...rules }: Choices): TableRules {
  return { ...rules, invited: rules.invited.slice(0, rules.seats - 1) };
}
