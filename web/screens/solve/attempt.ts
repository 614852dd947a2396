/** One hand that is played out against the solve. */

import type { Action, Card, HandRecord, StreetTable } from "../../../workers/protocol";
import { secureWords, shuffled } from "../../game/chance";
import { HOLDINGS, meetings, without } from "../../ui/lab/rows";
import { DECK, FULL_BOARD } from "../../ui/parts/deck";
import type { Place } from "./place";
import type { Pair } from "./point";
import { isCard } from "./solving";

export interface Attempt {
  you: 0 | 1;
  /** Each player's holding. */
  held: Pair<number>;
  /** The whole board, with the cards still to come. */
  runout: Card[];
  path: string[];
}

/** A place among the weights, each as likely as its weight. */
export function draw(weights: ArrayLike<number>): number {
  const all = Array.from(weights);
  let roll = ((secureWords() + 0.5) / 2 ** 32) * all.reduce((sum, weight) => sum + weight, 0);
  return all.findIndex((weight) => {
    roll -= weight;
    return roll < 0;
  });
}

function cardsOf(holding: number): Card[] {
  return HOLDINGS[holding]?.cards ?? [];
}

/** Both holdings come from the ranges at this point. You are the player to act. */
export function attemptFrom({ point: { ranges, node, street }, path }: Place): Attempt {
  const first = draw(meetings(ranges[0].weights, ranges[1].weights));
  const held: Pair<number> = [first, draw(without(cardsOf(first), ranges[1].weights))];
  const used = [...street.table.board, ...held.flatMap(cardsOf)];
  const rest = shuffled(
    DECK.filter((card) => !used.includes(card)),
    secureWords,
  );
  return {
    you: (node.player ?? 0) as 0 | 1,
    held,
    runout: [...street.table.board, ...rest].slice(0, FULL_BOARD),
    path,
  };
}

/** A spot has no past, so its pot is antes, and the earlier streets are checked. */
export function recordOf(table: StreetTable, { held, runout, path }: Attempt): HandRecord {
  const { pot, stack, bigBlind, structure, board, standings } = table;
  const antes = [Math.floor(pot / 2), Math.ceil(pot / 2)];
  const checks = Array<Action>(2 * (board.length - 2)).fill("cc");
  return {
    setup: {
      structure,
      stacks: antes.map((ante, player) => ante + stack + (standings?.elsewhere[player] ?? 0)),
      blinds: [0, 0],
      posts: [0, 0],
      antes,
      smallBlind: 0,
      bigBlind,
      minBet: bigBlind,
      bigBet: 2 * bigBlind,
    },
    holes: held.map(cardsOf),
    runout,
    actions: [...checks, ...(path.filter((step) => !isCard(step)) as Action[])],
    mucked: [],
  };
}
