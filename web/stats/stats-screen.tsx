import "./stats-screen.css";
import { useMemo } from "preact/hooks";
import { routeQuery } from "../app/route";
import { TopBar } from "../app/top-bar";
import { blocks, rows, useArchive } from "../history/archive";
import { BacklogStatus } from "../history/backlog-status";
import { isYours } from "../history/blocks";
import { FilterChoice } from "../history/filter-bar";
import { CHOICES, chosen } from "../history/filters";
import { NoHands } from "../history/no-hands";
import { counted } from "../parts/wording";
import type { Store } from "../storage/store";
import { isGraded, playOf } from "./figures";
import { Leaks, Losses, Winnings } from "./results";
import { ByPosition, Style } from "./style";

export function StatsScreen({ store }: { store: Store }) {
  useArchive(store);
  const query = new URLSearchParams(routeQuery.value);
  const source = chosen(query, "source");
  const all = rows.value;
  const { hasHands, kept, graded, play } = useMemo(() => {
    const yours = all.filter(isYours);
    const kept = yours.filter(CHOICES.source[source]?.test ?? Boolean);
    return { hasHands: yours.length > 0, kept, graded: kept.filter(isGraded), play: playOf(kept) };
  }, [all, source]);

  return (
    <>
      <TopBar />
      <main class="stats" aria-busy={!blocks.value}>
        <header>
          {hasHands && (
            <div class="list-heading">
              <h2>{counted(kept.length, "hand")}</h2>
              <FilterChoice name="source" query={query} />
            </div>
          )}
          <BacklogStatus />
          {kept.length === 0 && (
            <NoHands isFiltered={hasHands}>
              Your winnings, your style beside the professionals' and your dearest leaks will show
              here. Hands imported under History count too, if they say which player you were.
            </NoHands>
          )}
        </header>
        {kept.length > 0 && (
          <>
            <Winnings rows={kept} />
            <Losses graded={graded} />
            <Leaks graded={graded} source={source} />
            <Style play={play.overall} />
            <ByPosition plays={play.byPosition} source={source} />
          </>
        )}
      </main>
    </>
  );
}
