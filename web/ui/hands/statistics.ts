import type { Statistic } from "../../../workers/protocol";

export const Z_95 = 1.96;

export const TERMS: Record<Statistic, [name: string, meaning: string]> = {
  vpip: ["VPIP", "Called or raised before the flop"],
  pfr: ["PFR", "Raised before the flop"],
  three_bet: ["3-bet", "Re-raised the first raise"],
  fold_to_three_bet: ["Fold to 3-bet", "Opened, then folded to a re-raise"],
  continuation_bet: ["C-bet", "Raised last preflop, then bet the flop"],
  aggression: ["Aggression", "Bet or raised, not called, after the flop"],
  went_to_showdown: ["Went to showdown", "Of the flops seen"],
  won_at_showdown: ["Won at showdown", "Won or shared a pot there"],
};

/** Wilson's 95% interval for a share, in percent. It holds for small samples too. */
export function likelyRange(count: number, chances: number): [number, number] {
  const pull = Z_95 ** 2;
  const spread = Z_95 * Math.sqrt((count * (chances - count)) / chances + pull / 4);
  const bound = (side: number) => (100 * (count + pull / 2 + side * spread)) / (chances + pull);
  return [Math.max(bound(-1), 0), Math.min(bound(1), 100)];
}
