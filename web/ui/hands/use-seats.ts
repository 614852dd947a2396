import { useMemo } from "preact/hooks";
import { blocks, reportProblem, rows } from "../../data/ledger/archive";
import { unsummarised } from "../../data/ledger/progress";
import { type Seat, type Seats, seatsByPlayer } from "../../data/ledger/seats";
import type { Store } from "../../data/storage/store";
import { useSteadyReply } from "../parts/use-reply";

/** By player's key, oldest first. It is read again when hands come or go, not for each grade. */
export function useSeats(store: Store, isWanted = true): Map<string, Seat[]> | undefined {
  const isReady = isWanted && blocks.value !== null;
  return useSteadyReply(async () => {
    if (!isReady) return undefined;
    const read = store.database().then((database) => database.getAll("seats"));
    const all: Seats[] = (await read.catch(reportProblem)) ?? [];
    return seatsByPlayer(all, rows.peek());
  }, [isReady, isReady && rows.value.length, isReady && unsummarised.value === 0]).value;
}

/** The numbers of the rows with the address's opponent, or null if it names none. */
export function useOpponentRows(store: Store, query: URLSearchParams): Set<number> | null {
  const key = query.get("opponent");
  const seats = useSeats(store, Boolean(key));
  return useMemo(
    () => (key ? new Set(seats?.get(key)?.map(({ row }) => row.number)) : null),
    [seats, key],
  );
}
