import "../../ui/hands/hands.css";
import "./history-screen.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import { routeQuery } from "../../app/route";
import { blocks, reportProblem, rows, useArchive } from "../../data/ledger/archive";
import { undoable } from "../../data/ledger/deletion";
import { unsummarised } from "../../data/ledger/progress";
import { setStar, starredIds } from "../../data/storage/hands";
import { notedIds } from "../../data/storage/notes";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { BacklogStatus } from "../../ui/hands/backlog-status";
import { DeleteButton } from "../../ui/hands/delete-button";
import { FilterBar } from "../../ui/hands/filter-bar";
import { ORDERS, orderIn, select } from "../../ui/hands/filters";
import { NoHands } from "../../ui/hands/no-hands";
import { setFilter } from "../../ui/hands/set-filter";
import { useRange } from "../../ui/hands/use-range";
import { useOpponentRows } from "../../ui/hands/use-seats";
import { Sheet } from "../../ui/parts/sheet";
import { counted } from "../../ui/parts/wording";
import { TopBar } from "../../ui/shell/top-bar";
import { ExportButton } from "./export-button";
import { HandList, MOST_ROWS } from "./hand-list";
import { ImportPanel } from "./import-panel";
import { UndoBar } from "./undo-bar";

function useMarks(store: Store) {
  const [notes, setNotes] = useState(new Set<string>());
  const [stars, setStars] = useState(new Set<string>());
  const [starProblem, setProblem] = useState("");
  const read = () => starredIds(store).then(setStars);
  useEffect(
    () => void Promise.all([read(), notedIds(store).then(setNotes)]).catch(reportProblem),
    [store, undoable.value],
  );
  const onStar = (id: string, isSet: boolean) => {
    setProblem("");
    setStar(store, id, isSet)
      .then(read)
      .catch((error) => setProblem(describeFailure(error)));
  };
  return { stars, notes, onStar, starProblem };
}

export function HistoryScreen({ pool, store }: { pool: Pool; store: Store }) {
  useArchive(store);
  const { stars, notes, onStar, starProblem } = useMarks(store);
  const [isImporting, setImporting] = useState(false);
  const query = useMemo(() => new URLSearchParams(routeQuery.value), [routeQuery.value]);
  const range = useRange(pool, query.get("cards")?.trim() ?? "");
  const all = rows.value;
  const against = useOpponentRows(store, query);
  const shown = useMemo(
    () => select(all, query, { stars, notes, range, against }),
    [all, query, stars, notes, range, against],
  );
  const ids = () => shown.map(({ block, at }) => block.ids[at] as string).reverse();

  return (
    <>
      <TopBar>
        <button
          type="button"
          class="quiet open-import"
          aria-haspopup="dialog"
          onClick={() => setImporting(true)}
        >
          Import
        </button>
      </TopBar>
      <main class="history" aria-busy={!blocks.value}>
        {all.length > 0 && (
          <>
            <FilterBar store={store} query={query} range={range} />
            <div class="list-heading">
              <h2>
                {shown.length < all.length && `${shown.length.toLocaleString("en")} of `}
                {counted(all.length, "hand")}
              </h2>
              <select
                class="filter"
                aria-label="Order"
                value={orderIn(query)}
                onChange={({ currentTarget }) => setFilter("sort", currentTarget.value)}
              >
                <option value="">Newest first</option>
                {Object.entries(ORDERS).map(([name, { label }]) => (
                  <option key={name} value={name}>
                    {label}
                  </option>
                ))}
              </select>
              {shown.length > 0 && <ExportButton pool={pool} store={store} ids={ids} />}
              {shown.length > 0 && !unsummarised.value && (
                <DeleteButton store={store} ids={ids} look="quiet" />
              )}
            </div>
          </>
        )}
        <UndoBar store={store} />
        <BacklogStatus />
        {starProblem && (
          <p class="backlog warning" role="alert">
            The star was not saved. {starProblem}
          </p>
        )}
        {shown.length > MOST_ROWS && (
          <p class="backlog">
            The first {counted(MOST_ROWS, "hand")} are listed. Filter for the rest.
          </p>
        )}
        {shown.length > 0 && <HandList rows={shown} stars={stars} notes={notes} onStar={onStar} />}
        {shown.length === 0 && (
          <NoHands isFiltered={all.length > 0}>
            Every hand that you finish is kept here with the coach's grade. Hands from a card room
            or a home game come in by Import, above.
          </NoHands>
        )}
      </main>
      {isImporting && (
        <Sheet title="Import hands" onClose={() => setImporting(false)}>
          <ImportPanel pool={pool} store={store} />
        </Sheet>
      )}
    </>
  );
}
