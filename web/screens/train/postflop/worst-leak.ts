/** The trainer's situation that is most like a player's costliest leak after the flop. */

import type { Against, Pairing } from "../../../../workers/protocol";
import { type Block, instancesOf } from "../../../data/ledger/blocks";
import { readHand } from "../../../data/storage/hands";
import type { TrainingContext } from "../exercises";

const HANDS_LOOKED_AT = 20;
const AGAINST: Record<string, Against> = { "vs-bet": "bet", "vs-raise": "raise" };

export interface LeakSituation {
  leak: string;
  settings: Record<string, string>;
}

function costliestFirst<T>(losses: [T, number][]): T[] {
  const totals = new Map<T, number>();
  for (const [key, loss] of losses) totals.set(key, (totals.get(key) ?? 0) + loss);
  return [...totals].sort(([, one], [, other]) => other - one).map(([key]) => key);
}

/** A leak that shows only in limped pots, or those of three players, is passed over. */
export async function worstLeak(
  { pool, store }: TrainingContext,
  blocks: Block[],
): Promise<LeakSituation | null> {
  const faults = blocks.flatMap((block) =>
    instancesOf(block, null).map((one) => ({ ...one, id: block.ids[one.at] as string })),
  );
  const afterTheFlop = faults.filter(({ leak }) => !leak.includes(":preflop:"));
  for (const leak of costliestFirst(afterTheFlop.map(({ leak, size }) => [leak, size]))) {
    const worst = afterTheFlop
      .filter((one) => one.leak === leak)
      .sort((one, other) => other.size - one.size);
    const losses: [string, number][] = [];
    for (const { id, size } of worst.slice(0, HANDS_LOOKED_AT)) {
      const hand = await readHand(store, id);
      if (!hand || hand.you === null) continue;
      const { pairing } = await pool.ask(
        { op: "pairing", hand: hand.record, player: hand.you },
        { priority: "verdict" },
      );
      if (pairing) losses.push([JSON.stringify(pairing), size]);
    }
    const [commonest] = costliestFirst(losses);
    if (!commonest) continue;
    const { pot, you, rival }: Pairing = JSON.parse(commonest);
    const [, street = "", situation = ""] = leak.split(":");
    return {
      leak,
      settings: {
        seats: `${you}-${rival}`,
        pot,
        street,
        against: AGAINST[situation] ?? "no-bet",
        board: "any",
      },
    };
  }
  return null;
}
