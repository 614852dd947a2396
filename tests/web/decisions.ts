/** Graded decisions, made to order. */

import { emptyBlock, gradeHand, type Row, rowsOf } from "../../web/data/ledger/blocks";
import type { ActionKind, Graded, Reviewed } from "../../web/data/ledger/graded";
import {
  type Move,
  POSITIONS,
  type Position,
  type Situation,
  type Street,
} from "../../workers/protocol";

const KINDS = ["fold", "call", "raise"] as const;

interface Changes extends Partial<Graded> {
  /** Of folding, calling and raising, as is `usual`. */
  evs?: number[];
  usual?: number[];
}

/** It comes after three actions, in a pot of ten big blinds. Unless changed, a call is advised. */
export function decision(
  spot: `${Street}:${Situation}`,
  taken: ActionKind,
  { evs = [0, 5, 4], usual = [0, 1, 0], ...changes }: Changes = {},
): Reviewed {
  const [street, situation] = spot.split(":") as [Street, Situation];
  const isFree = situation === "initiative" || situation === "no-bet";
  const options = (isFree ? ["fold", "check", "bet"] : KINDS).map((kind, n) => ({
    move: { kind, amount: 5 * n, allIn: false } as Move,
    ev: evs[n] as number,
    usual: usual[n] as number,
  }));
  const { fault = null, best = 1 } = changes;
  const review: Graded = {
    grade: fault ? "mistake" : "best",
    fault,
    lossBb: 0,
    street,
    situation,
    pot: 10,
    bigBlind: 1,
    options,
    method: "solver",
    chosen: KINDS.indexOf(taken),
    best,
    sound: best,
    ...changes,
  };
  return { at: 3, review };
}

/** A row for each hand's decisions. */
export function rowsWith(hands: Reviewed[][], position: Position = "btn"): Row[] {
  const block = emptyBlock();
  block.position.fill(POSITIONS.indexOf(position));
  for (const decisions of hands)
    gradeHand(block, block.ids.push(`${block.ids.length}`) - 1, decisions);
  return rowsOf([block]);
}
