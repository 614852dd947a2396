import type { Seating } from "../../workers/protocol";

/** Seats the players clockwise from the one at the bottom. The last player has the button. */
export function seatingFrom(bottom: number, players: number): Seating {
  const order = Array.from({ length: players }, (_, at) => (at - bottom + players) % players);
  const [first, second, last] = [order[0], order[1], order.at(-1)] as [number, number, number];
  const [small, big] = players === 2 ? [second, first] : [first, second];
  return { button: last, small, big, order };
}

export function bySeat<T>(byPlayer: T[], { order }: Seating): T[] {
  return byPlayer.map((_, seat) => byPlayer[order.indexOf(seat)] as T);
}
