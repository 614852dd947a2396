/** Accuracy. Rows are oldest first. */

import { type Instance, instancesOf, type Row } from "../../data/ledger/blocks";

const COSTLIEST = 3;

export interface Accuracy {
  /** In big blinds, as is `loss`. */
  stake: number;
  loss: number;
  /** The share of the stake that was not lost. Null where nothing was at stake. */
  share: number | null;
}

export function accuracyOf(rows: Row[]): Accuracy {
  let [stake, loss] = [0, 0];
  for (const { block, at } of rows) {
    stake += block.stake[at] as number;
    loss += block.loss[at] as number;
  }
  return { stake, loss, share: stake > 0 ? 1 - loss / stake : null };
}

export interface CostlyDecision extends Instance {
  row: Row;
}

/** The costliest first. */
export function costliestOf(rows: Row[]): CostlyDecision[] {
  const lossOf = ({ block, at }: Row) => block.loss[at] as number;
  const byLoss = rows.filter(lossOf).sort((one, other) => lossOf(other) - lossOf(one));
  let found: CostlyDecision[] = [];
  for (const row of byLoss) {
    if (lossOf(row) < (found[COSTLIEST - 1]?.size ?? 0)) break;
    const faults = instancesOf(row.block, null).filter(({ at }) => at === row.at);
    found = [...found, ...faults.map((fault) => ({ ...fault, row }))]
      .sort((one, other) => other.size - one.size)
      .slice(0, COSTLIEST);
  }
  return found;
}
