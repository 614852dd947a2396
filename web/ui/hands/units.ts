import { preferences } from "../../app/preferences";
import type { FinishedHand } from "../../data/finished-hand";
import type { Units } from "../parts/amounts";

export function unitsOf({ source, record }: FinishedHand): Units {
  return { unit: preferences.value.unit, money: source, bigBlind: record.setup.bigBlind };
}
