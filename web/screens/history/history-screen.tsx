import "../../ui/hands/hands.css";
import "./history-screen.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import { routeQuery } from "../../app/route";
import { blocks, reportProblem, rows, useArchive } from "../../data/ledger/archive";
import { setStar, starredIds } from "../../data/storage/hands";
import type { Store } from "../../data/storage/store";
import { describeFailure } from "../../data/storage/wording";
import { BacklogStatus } from "../../ui/hands/backlog-status";
import { FilterBar, setFilter } from "../../ui/hands/filter-bar";
import { select } from "../../ui/hands/filters";
import { NoHands } from "../../ui/hands/no-hands";
import { useRange } from "../../ui/hands/use-range";
import { Sheet } from "../../ui/parts/sheet";
import { counted } from "../../ui/parts/wording";
import { TopBar } from "../../ui/shell/top-bar";
import { ExportButton } from "./export-button";
import { HandList, MOST_ROWS } from "./hand-list";
import { ImportPanel } from "./import-panel";

function useStars(store: Store) {
  const [stars, setStars] = useState(new Set<string>());
  const [starProblem, setProblem] = useState("");
  const read = () => starredIds(store).then(setStars);
  useEffect(() => void read().catch(reportProblem), [store]);
  const onStar = (id: string, isSet: boolean) => {
    setProblem("");
    setStar(store, id, isSet)
      .then(read)
      .catch((error) => setProblem(describeFailure(error)));
  };
  return { stars, onStar, starProblem };
}

export function HistoryScreen({ pool, store }: { pool: Pool; store: Store }) {
  useArchive(store);
  const { stars, onStar, starProblem } = useStars(store);
  const [isImporting, setImporting] = useState(false);
  const query = useMemo(() => new URLSearchParams(routeQuery.value), [routeQuery.value]);
  const range = useRange(pool, query.get("cards")?.trim() ?? "");
  const all = rows.value;
  const shown = useMemo(() => select(all, query, stars, range), [all, query, stars, range]);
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
            <FilterBar query={query} range={range} />
            <div class="list-heading">
              <h2>
                {shown.length < all.length && `${shown.length.toLocaleString("en")} of `}
                {counted(all.length, "hand")}
              </h2>
              <select
                class="filter"
                aria-label="Order"
                value={query.get("sort") === "loss" ? "loss" : ""}
                onChange={({ currentTarget }) => setFilter("sort", currentTarget.value)}
              >
                <option value="">Newest first</option>
                <option value="loss">Costliest errors</option>
              </select>
              {shown.length > 0 && <ExportButton pool={pool} store={store} ids={ids} />}
            </div>
          </>
        )}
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
        {shown.length > 0 && <HandList rows={shown} stars={stars} onStar={onStar} />}
        {shown.length === 0 && (
          <NoHands isFiltered={all.length > 0}>
            Every hand that you finish is kept here with the coach's grade. Hands from PokerStars,
            GGPoker or a PHH file come in by Import, above.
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
