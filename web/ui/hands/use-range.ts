import type { Pool } from "../../../workers/pool";
import { cardCode, pairCode } from "../../data/ledger/blocks";
import { useSteadyReply } from "../parts/use-reply";
import { capitalised } from "../parts/wording";

/** The `pairCode` of each holding in a range, or what is wrong with its text. Null for no text. */
export type ParsedRange = Set<number> | string | null;

export function useRange(pool: Pool, text: string): ParsedRange {
  const { value, error } = useSteadyReply(
    async (signal) => {
      if (!text) return null;
      const { holdings } = await pool.ask({ op: "holdings", range: text }, { signal });
      return new Set(holdings.map((pair) => pairCode(pair.map(cardCode))));
    },
    [pool, text],
  );
  return error ? `${capitalised(error.message)}.` : (value ?? null);
}
