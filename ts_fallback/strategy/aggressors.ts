/** The aggressor history: the part of a hand's past that its state does not hold. */

import type { Action } from "../rules/action";

export class Aggressors {
  /** Who bet or raised on this street, in order. */
  constructor(readonly raisers: readonly number[] = []) {}

  after(player: number, action: Action): Aggressors {
    return action.kind === "cbr" ? new Aggressors([...this.raisers, player]) : this;
  }
}
