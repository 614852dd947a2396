import "../../ui/hands/hands.css";
import "./stats-screen.css";
import { useMemo } from "preact/hooks";
import { routeQuery } from "../../app/route";
import { blocks, rows, useArchive } from "../../data/ledger/archive";
import { isYours } from "../../data/ledger/blocks";
import type { Store } from "../../data/storage/store";
import { BacklogStatus } from "../../ui/hands/backlog-status";
import { FilterChoice } from "../../ui/hands/filter-bar";
import { CHOICES, chosen } from "../../ui/hands/filters";
import { MoreFilters } from "../../ui/hands/more-filters";
import { NoHands } from "../../ui/hands/no-hands";
import { SHARED_FILTERS, scopeTests } from "../../ui/hands/scopes";
import { setFilter } from "../../ui/hands/set-filter";
import { useOpponentRows } from "../../ui/hands/use-seats";
import { counted } from "../../ui/parts/wording";
import { TopBar } from "../../ui/shell/top-bar";
import { isGraded, playOf } from "./figures";
import { Leaks, Losses, Winnings } from "./results";
import { PeriodAccuracy, Sessions } from "./sessions";
import { Sources } from "./sources";
import { StartingHands } from "./starting-hands";
import { ByPosition, Style } from "./style";

export function StatsScreen({ store }: { store: Store }) {
  useArchive(store);
  const query = new URLSearchParams(routeQuery.value);
  const [source, period] = [chosen(query, "source"), chosen(query, "period")];
  const all = rows.value;
  const yours = useMemo(() => all.filter(isYours), [all]);
  const games = useMemo(
    () =>
      Object.entries(CHOICES.game).flatMap(([name, { test }]) => (yours.some(test) ? name : [])),
    [yours],
  );
  // Tournament chips are not money, so the two kinds of game are never added up.
  const game = chosen(query, "game") || (games[0] ?? "cash");
  const against = useOpponentRows(store, query);
  const { kept, graded, play } = useMemo(() => {
    const tests = scopeTests(query, against);
    const kept = yours
      .filter((row) => tests.every((test) => test(row)))
      .filter(CHOICES.game[game]?.test ?? Boolean)
      .filter(CHOICES.source[source]?.test ?? Boolean)
      .filter(CHOICES.period[period]?.test ?? Boolean);
    return { kept, graded: kept.filter(isGraded), play: playOf(kept) };
  }, [yours, game, routeQuery.value, against]);
  const hasHands = yours.length > 0;
  const hasChoice = games.includes("tournament") || game === "tournament";
  const scope = {
    ...(source && { source }),
    ...(period && { period }),
    ...(hasChoice && { game }),
    ...Object.fromEntries([...query].filter(([name]) => SHARED_FILTERS.includes(name))),
  };

  return (
    <>
      <TopBar />
      <main class="stats" aria-busy={!blocks.value}>
        <header>
          {hasHands && (
            <div class="list-heading">
              <h2>{counted(kept.length, "hand")}</h2>
              {hasChoice && (
                <select
                  class="filter"
                  aria-label="Game"
                  data-set
                  value={game}
                  onChange={({ currentTarget }) => setFilter("game", currentTarget.value)}
                >
                  {Object.entries(CHOICES.game).map(([name, { label }]) => (
                    <option key={name} value={name}>
                      {label}
                    </option>
                  ))}
                </select>
              )}
              <FilterChoice name="source" query={query} />
              <FilterChoice name="period" query={query} />
              <MoreFilters store={store} query={query} />
              <a href="#/opponents">Opponents</a>
            </div>
          )}
          <BacklogStatus />
          {kept.length === 0 && (
            <NoHands isFiltered={hasHands}>
              Your accuracy, your winnings, your style beside the professionals' and your costliest
              leaks will show here. Hands imported under History count too, if they say which player
              you were.
            </NoHands>
          )}
        </header>
        {kept.length > 0 && (
          <>
            <PeriodAccuracy graded={graded} />
            <Sessions rows={kept} />
            <Winnings rows={kept} isTournament={game === "tournament"} />
            <Sources rows={kept} />
            <Losses graded={graded} />
            <Leaks graded={graded} scope={scope} />
            <Style play={play.overall} />
            <StartingHands plays={play} scope={scope} />
            <ByPosition plays={play.byPosition} scope={scope} />
          </>
        )}
      </main>
    </>
  );
}
