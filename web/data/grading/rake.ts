/** What the coach works out an imported cash hand's rake from. */

import type { Pool } from "../../../workers/pool";
import type { StakePots } from "../../../workers/protocol";
import type { FinishedHand } from "../finished-hand";
import { potsByStake } from "../ledger/ledger";
import { addPot, stakeKeyOf } from "../ledger/stakes";
import type { Store } from "../storage/store";
import { recall } from "./recall";

/** The pots of the stored hands of its stake, or else its own. */
export async function stakePotsOf(
  pool: Pick<Pool, "ask">,
  store: Store | null,
  hand: FinishedHand,
): Promise<StakePots | undefined> {
  const [key, { source, record }] = [stakeKeyOf(hand), hand];
  if (key === null || !source) return undefined;
  const seen = store ? await recall(store, potsByStake, {}) : {};
  if (!seen[key]) addPot(seen, hand, await pool.ask({ op: "summarise", hand: record }));
  const { chipsPerUnit, currency, number } = source;
  return { chipsPerUnit, currency, isNumbered: number !== "", pots: seen[key] ?? [] };
}
