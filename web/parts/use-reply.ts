import { useEffect, useState } from "preact/hooks";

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
