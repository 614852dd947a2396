import { useEffect, useRef, useState } from "preact/hooks";

/** Empty while the reply is awaited. */
export interface Reply<T> {
  value?: T;
  error?: Error;
}

/** Asks again whenever an input changes, and gives up the question before. */
export function useReply<T>(ask: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Reply<T> {
  const [latest, setLatest] = useState<{ inputs: unknown[]; reply: Reply<T> } | null>(null);
  useEffect(() => {
    const asking = new AbortController();
    const keep = (reply: Reply<T>) => asking.signal.aborted || setLatest({ inputs, reply });
    ask(asking.signal).then(
      (value) => keep({ value }),
      (error) => keep({ error }),
    );
    return () => asking.abort();
  }, inputs);
  return latest?.inputs.every((input, index) => input === inputs[index]) ? latest.reply : {};
}

/** Keeps the last reply on the screen until the next one comes. */
export function useSteadyReply<T>(
  ask: (signal: AbortSignal) => Promise<T>,
  inputs: unknown[],
): Reply<T> & { isStale: boolean } {
  const reply = useReply(ask, inputs);
  const last = useRef(reply);
  if ("value" in reply || reply.error) last.current = reply;
  return { ...last.current, isStale: last.current !== reply };
}
