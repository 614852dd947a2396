/** Who shows first, and who wins each pot. */

import type { Cards } from "../cards/card";
import { evaluate } from "../kernel/evaluator";
import { potsOf, split } from "./pots";
import { FULL_BOARD, type State } from "./state";

export interface Award {
  pot: number;
  player: number;
  amount: number;
}

/** From the last player to bet or raise on the last street, else from the button's left. */
export function showdownOrder({ live, round }: State): number[] {
  if (live.length < 2) return [];
  const first = round.aggressor ?? 0;
  return [...live].sort((a, b) => Number(a < first) - Number(b < first));
}

/** What each pot pays. Null while betting goes on, or cards that matter are unknown. */
export function awardsOf(
  state: State,
  holes: readonly Cards[],
  mucked: readonly number[],
): Award[] | null {
  if (state.actor !== null) return null;
  const awards = [];
  for (const [pot, { amount, players }] of potsOf(state).entries()) {
    let claimants = players.filter((p) => !mucked.includes(p));
    // The last player left in a pot wins it unseen, and so cannot muck it away.
    if (!claimants.length)
      claimants = [mucked[Math.max(...players.map((p) => mucked.indexOf(p)))]!];
    if (claimants.length > 1) {
      if (state.board.length < FULL_BOARD || claimants.some((p) => holes[p]!.length < 2))
        return null;
      const values = claimants.map((p) => evaluate([...holes[p]!, ...state.board]));
      claimants = claimants.filter((_, place) => values[place] === Math.max(...values));
    }
    const shares = split(amount, claimants);
    awards.push(...claimants.map((player, place) => ({ pot, player, amount: shares[place]! })));
  }
  return awards;
}
