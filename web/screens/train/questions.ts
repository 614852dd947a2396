import { useMemo, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { EngineRequest, Operations } from "../../../workers/protocol";
import { routeQuery } from "../../app/route";
import { wordsFor } from "../../game/chance";
import { useSteadyReply } from "../../ui/parts/use-reply";

type QuizKind = "drill" | "bubble" | "range" | "showdown" | "outs" | "price";
export type Asks<K extends QuizKind> = Omit<Operations[`${K}Quiz`]["request"], "op" | "seed">;
export type Question<K extends QuizKind> = Operations[`${K}Quiz`]["reply"];

/** With `seed` in the address, the same questions come in the same order. */
export function seedFor(round: number): number {
  const seed = new URLSearchParams(routeQuery.peek()).get("seed") ?? "";
  return wordsFor(/^\d{1,9}$/.test(seed) ? Number(seed) : null, round)();
}

/** One question after another. The next is always asked for ahead of time. */
export function useQuestions<K extends QuizKind>(pool: Pool, kind: K, asks: Asks<K>) {
  const [round, setRound] = useState(0);
  const settings = JSON.stringify(asks);
  const asked = useMemo(() => new Map<number, Promise<unknown>>(), [settings]);
  const ask = (number: number) => {
    const reply =
      asked.get(number) ??
      pool.ask({ op: `${kind}Quiz`, seed: seedFor(number), ...asks } as EngineRequest);
    asked.set(number, reply);
    return reply as Promise<Question<K>>;
  };
  const { value, error, isStale } = useSteadyReply(async () => {
    const now = ask(round);
    asked.delete(round);
    // A failure is reported when that question's turn comes.
    ask(round + 1).catch(() => {});
    return { question: await now, asks, round, key: `${settings} ${round}` };
  }, [settings, round]);
  const next = () => setRound((value?.round ?? round) + 1);
  return { current: value, error, isStale, next };
}
