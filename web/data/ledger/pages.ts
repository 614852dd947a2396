import type { Transaction } from "../storage/database";

/** The records of a store that each hold many rows, as one transaction reads and changes them. */
export class Pages<T> {
  /** By number. */
  readonly opened = new Map<number, T>();

  constructor(
    private readonly transaction: Transaction,
    private readonly store: "blocks" | "seats",
    private readonly size: number,
    private readonly empty: () => T,
  ) {}

  async of(row: number): Promise<T> {
    const number = Math.floor(row / this.size);
    const page: T =
      this.opened.get(number) ??
      (await this.transaction.objectStore(this.store).get(number)) ??
      this.empty();
    this.opened.set(number, page);
    return page;
  }

  async write(): Promise<void> {
    const store = this.transaction.objectStore(this.store);
    await Promise.all([...this.opened].map(([number, page]) => store.put(page, number)));
  }
}
