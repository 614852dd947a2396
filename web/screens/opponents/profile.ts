/** What is known of one real opponent. */

import type { Style } from "../../../workers/protocol";
import { CAST, type CharacterId, OPPONENT_IDS } from "../../data/cast";
import type { FinishedHand } from "../../data/finished-hand";
import { countsOf, type Seat } from "../../data/ledger/seats";
import type { TableRules } from "../../data/table";
import { DEFAULT_RULES } from "../../game/state";
import { type Observed, stylesLike } from "./likeness";

const DEPTHS = [10, 20, 40, 100, 200];

export function addressOf(key: string): string {
  return `#/opponents?${new URLSearchParams({ player: key })}`;
}

export function isTournament({ row: { block, at } }: Seat): boolean {
  return block.tournament[at] === 1;
}

/** Cash games and tournaments are never added up. This gives the kind with more hands. */
export function usualGame(sat: Seat[]): Seat[] {
  const tournaments = sat.filter(isTournament);
  return 2 * tournaments.length > sat.length
    ? tournaments
    : sat.filter((seat) => !isTournament(seat));
}

export function observedIn(sat: Seat[]): Observed {
  const players = sat.reduce((sum, { row }) => sum + (row.block.players[row.at] as number), 0);
  return { ...countsOf(sat), hands: sat.length, meanPlayers: players / sat.length };
}

/** Those with a style choose first. Once a style's regulars are all seated, the nearest other sits. */
export function tableLike(
  { record: { setup }, you }: FinishedHand,
  styles: (Style | null)[],
): TableRules {
  const invited: CharacterId[] = [];
  for (const style of [...styles.filter(Boolean), ...styles.filter((one) => !one)]) {
    const free = OPPONENT_IDS.filter((id) => !invited.includes(id));
    const nearest = stylesLike(style ?? "balanced").flatMap((like) =>
      free.filter((id) => CAST[id].style === like),
    );
    invited.push(nearest[0] as CharacterId);
  }
  const yours = (setup.stacks[you ?? 0] as number) / setup.bigBlind;
  const gap = (depth: number) => Math.abs(Math.log(depth / yours));
  return {
    ...DEFAULT_RULES,
    seats: setup.stacks.length,
    stakes: { ...DEFAULT_RULES.stakes, structure: setup.structure },
    depth: DEPTHS.reduce((best, depth) => (gap(depth) < gap(best) ? depth : best)),
    difficulty: "hard",
    invited: invited.slice(0, setup.stacks.length - 1),
  };
}
