import { useEffect } from "preact/hooks";
import { preferences } from "../../app/preferences";
import type { Dealer } from "../../game/dealer";
import { pauseBefore } from "../../game/pace";

const announced = new WeakSet<Dealer>();

/** Calls `announce` once for a tournament that is over, after a look at its last showdown. */
export function useFinish(dealer: Dealer | null | undefined, announce: () => void): void {
  const place = dealer?.place.value;
  useEffect(() => {
    if (!dealer || !place || announced.has(dealer)) return;
    const timer = setTimeout(
      () => {
        announced.add(dealer);
        announce();
      },
      pauseBefore("standings", preferences.value.pace),
    );
    return () => clearTimeout(timer);
  }, [dealer, place]);
}
