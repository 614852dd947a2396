import { useEffect, useState } from "preact/hooks";
import type { Pool } from "../../workers/pool";
import { capitalised } from "../parts/wording";
import { cardCode, pairCode } from "./blocks";

/** The `pairCode` of each holding in a range, or what is wrong with its text. Null for no text. */
export type Range = Set<number> | string | null;

export function useRange(pool: Pool, text: string): Range {
  const [range, setRange] = useState<Range>(null);
  useEffect(() => {
    if (!text) return setRange(null);
    const asking = new AbortController();
    pool.ask({ op: "holdings", range: text }, { signal: asking.signal }).then(
      ({ holdings }) => setRange(new Set(holdings.map((pair) => pairCode(pair.map(cardCode))))),
      (error) => asking.signal.aborted || setRange(`${capitalised(error.message)}.`),
    );
    return () => asking.abort();
  }, [pool, text]);
  return range;
}
