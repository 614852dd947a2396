import { type Signal, signal } from "@preact/signals";
import type { Pool } from "../../workers/pool";
import { Dealer } from "./dealer";
import type { Pace } from "./pace";
import { openTable, type TableRules } from "./state";

/** Holds the table you sit at, which plays on whichever screen is showing. */
export class Room {
  readonly dealer: Signal<Dealer>;

  constructor(
    private readonly pool: Pool,
    private readonly pace: () => Pace,
    rules: TableRules,
    private readonly seed: number | null,
  ) {
    this.dealer = signal(this.open(rules));
  }

  moveTo(rules: TableRules): void {
    this.dealer.value.close();
    this.dealer.value = this.open(rules);
  }

  private open(rules: TableRules): Dealer {
    return new Dealer(openTable(rules, this.seed), this.pool, this.pace);
  }
}
