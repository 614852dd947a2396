import type { Flaw } from "./formats";
import { type Trouble, troubleOf } from "./store";

export const TROUBLES: Record<Trouble, string> = {
  full: "Storage is full.",
  denied: "The browser denies storage.",
  silent: "Storage does not answer.",
  faulty: "Storage reports a fault.",
  newer: "Your saved games are from a newer version of Holdem, and are left untouched.",
};

export const FLAWS: Record<Flaw, string> = {
  damaged: "A damaged saved record was set aside. Backups include it.",
  newer: "A record from a newer version of Holdem was set aside, untouched. Backups include it.",
};

export const ERASED =
  "The browser has erased your saved games. Open tables play on, and a backup brings back the rest.";

export function describeFailure(error: unknown): string {
  if (error instanceof DOMException && troubleOf(error) !== "faulty")
    return TROUBLES[troubleOf(error)];
  return error instanceof Error ? error.message : String(error);
}
