/** What a player can do. */

import type { Action as ActionText } from "../../workers/protocol";
import { InvalidInput } from "../errors";

export interface Action {
  readonly kind: "f" | "cc" | "cbr";
  readonly to: number;
}

export const FOLD: Action = { kind: "f", to: 0 };
export const CALL: Action = { kind: "cc", to: 0 };

export function raiseTo(amount: number): Action {
  return { kind: "cbr", to: amount };
}

/** As in PHH: `f`, `cc`, `cbr 300`. */
export function writeAction({ kind, to }: Action): ActionText {
  return kind === "cbr" ? `cbr ${to}` : kind;
}

export function parseAction(text: string): Action {
  if (text === "f" || text === "cc") return text === "f" ? FOLD : CALL;
  if (!/^cbr [0-9]{1,15}$/.test(text)) {
    throw new InvalidInput(`'${text}' is not an action: write f, cc or cbr and an amount`);
  }
  return raiseTo(Number(text.slice(4)));
}
