/** The aggressor history: the part of a hand's past that its state does not hold. */

import type { Action } from "../rules/action";

export class Aggressors {
  constructor(
    /** Who bet or raised on this street, in order. */
    readonly raisers: readonly number[] = [],
    /** The same for each earlier street. */
    readonly past: readonly (readonly number[])[] = [],
  ) {}

  after(player: number, action: Action): Aggressors {
    return action.kind === "cbr" ? new Aggressors([...this.raisers, player], this.past) : this;
  }

  nextStreet(): Aggressors {
    return new Aggressors([], [...this.past, this.raisers]);
  }

  /** The last player to bet or raise on an earlier street. */
  get initiative(): number | null {
    return this.past.flat().at(-1) ?? null;
  }
}
