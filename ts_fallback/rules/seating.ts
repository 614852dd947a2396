/** The button and the blinds between hands, and the names of the positions. */

import type { Seating, Setup } from "../../workers/protocol";
import { range } from "../builtins";
import { InvalidInput } from "../errors";
import { bigBlindPlayer, requirePlayerCount } from "./setup";

const LATE_POSITIONS = ["LJ", "HJ", "CO", "BTN"];

export function isSmallBlindDead(seating: Seating): boolean {
  return !seating.order.includes(seating.small);
}

export function firstSeating(occupied: readonly number[], button: number): Seating {
  requirePlayerCount(occupied.length);
  if (!occupied.includes(button)) {
    throw new InvalidInput(`the first button must be on an occupied seat, not seat ${button}`);
  }
  const order = clockwiseAfter(button, occupied);
  const [small, big] = order.length === 2 ? [button, order[0]] : order;
  return { button, small: small!, big: big!, order };
}

/** The big blind moves to the next player; the small blind and the button follow it. */
export function nextSeating(occupied: readonly number[], last: Seating): Seating {
  requirePlayerCount(occupied.length);
  const [big, ...others] = clockwiseAfter(last.big, occupied) as [number, number, ...number[]];
  if (others.length === 1) {
    return { button: others[0], small: others[0], big, order: [big, others[0]] };
  }
  const small = last.big;
  let button = last.small;
  let order = clockwiseAfter(button, occupied);
  if (order[0] !== (occupied.includes(small) ? small : big) || button === big) {
    // A newcomer sits between the button and the blinds, so the button goes past them.
    button = others.findLast((seat) => seat !== small)!;
    order = clockwiseAfter(button, occupied);
  }
  return { button, small, big, order };
}

export function positionNames(setup: Setup): string[] {
  const players = setup.stacks.length;
  if (players === 2) return ["BB", "BTN"];
  const blinds = ["SB", "BB"].slice(1 - bigBlindPlayer(setup));
  const rest = players - blinds.length;
  const late = LATE_POSITIONS.slice(rest <= 2 ? -rest : -(rest - 1));
  const early = range(rest - late.length).map((place) => (place ? `UTG+${place}` : "UTG"));
  return [...blinds, ...early, ...late];
}

function clockwiseAfter(seat: number, occupied: readonly number[]): number[] {
  return [...occupied].sort((a, b) => Number(a <= seat) - Number(b <= seat) || a - b);
}
