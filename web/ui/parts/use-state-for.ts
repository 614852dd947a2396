import { useMemo, useState } from "preact/hooks";

/** State that starts afresh with each new `owner`. A key would also rebuild all the elements. */
export function useStateFor<T>(owner: unknown, initial: T): [T, (value: T) => void] {
  const tenure = useMemo(() => ({}), [owner]);
  const [kept, keep] = useState({ tenure, value: initial });
  return [kept.tenure === tenure ? kept.value : initial, (value) => keep({ tenure, value })];
}
