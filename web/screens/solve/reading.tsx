/** All that is shown of one point: the grid or the next cards, and the figures beside them. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Card, HandKind } from "../../../workers/protocol";
import { readRow } from "../../ui/lab/rows";
import { formatBrief } from "../../ui/parts/amounts";
import { Choice } from "../../ui/parts/choice";
import { useReply } from "../../ui/parts/use-reply";
import { useStateFor } from "../../ui/parts/use-state-for";
import { Term } from "../../ui/terms/glossary";
import { KIND_NAMES, measureOf, SQUARES } from "./figures";
import { describeLock, packed } from "./locks";
import { NextCards } from "./next-cards";
import type { Place } from "./place";
import type { Pair } from "./point";
import { RangeGrid, VIEWS, type View } from "./range-grid";
import { RareLine } from "./status";
import { Kinds, type Measures, Players, Square } from "./tables";
import { unitsOf } from "./wording";

const PLAYERS = [0, 1] as const;

interface Props {
  pool: Pick<Pool, "ask" | "run">;
  place: Place;
  onDeal: (card: Card) => void;
  /** The last of the figures. */
  children: (player: 0 | 1) => ComponentChildren;
}

function useEquities(pool: Pick<Pool, "ask" | "run">, { point }: Place) {
  return useReply(
    async (signal) => {
      const request = {
        op: "rangeEquities",
        board: point.street.table.board,
        ranges: packed(point.ranges),
      } as const;
      const { equities, byCard } = await pool.ask(request, { priority: "verdict", signal });
      return { rows: equities.map(readRow), byCard };
    },
    [point],
  ).value;
}

export function Reading({ pool, place, onDeal, children }: Props) {
  const { spot, path, point, free, lock } = place;
  const { node } = point;
  const [units, here] = [unitsOf(spot), String(path)];
  const hasNextCard =
    (node.end === "card" || node.end === "all-in") && point.street.table.board.length < 5;
  const [player, setPlayer] = useStateFor<0 | 1>(here, (node.player ?? 0) as 0 | 1);
  const [view, setView] = useStateFor<View>(hasNextCard, hasNextCard ? "Equity" : "Strategy");
  const [kind, setKind] = useStateFor<HandKind | null>(point.street.table.board.length, null);
  const [picked, setPicked] = useState<number | null>(null);
  const [holding, setHolding] = useState<number | null>(null);
  const equities = useEquities(pool, place);
  const measures = useMemo(
    () =>
      PLAYERS.map((each) => ({
        measure: measureOf(point, each, equities?.rows[each]),
        free: free && measureOf(free, each),
      })) as Pair<Measures>,
    [point, equities],
  );
  const shown = { point, units, ...measures[player] };
  const square =
    picked ??
    Math.max(
      SQUARES.findIndex((holdings) => (shown.measure(holdings)?.weight ?? 0) > 0.5),
      0,
    );
  const grid = (
    <RangeGrid
      {...shown}
      label={`${spot.positions[player]}: ${view.toLowerCase()} of each hand`}
      view={view}
      kind={kind}
      picking={{ picked: square, onPick: setPicked }}
    />
  );
  return (
    <div class="solve-bench">
      <div class="solve-stage">
        <div class="solve-views">
          <Choice
            title="Player"
            options={PLAYERS}
            value={player}
            label={(each) => spot.positions[each]}
            onChange={setPlayer}
          />
          <Choice
            title="Show"
            options={VIEWS}
            value={view}
            label={(each) =>
              each === "Strategy" && node.player !== player && node.end !== "card" ? "Range" : each
            }
            onChange={setView}
          />
        </div>
        {hasNextCard ? (
          <NextCards
            pool={pool}
            place={place}
            player={player}
            view={view}
            byCard={equities?.byCard}
            onDeal={node.end === "card" ? onDeal : undefined}
          />
        ) : (
          grid
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="solve-figures" aria-label="Figures" tabIndex={0}>
        <p class="solve-facts">
          <span>
            Pot <b>{formatBrief(node.pot, units)}</b>
          </span>
          <span>
            Stack <b>{formatBrief(node.stack, units)}</b>
          </span>
          {node.player !== null && <b>{spot.positions[node.player]} to act</b>}
          {kind && (
            <button type="button" class="quiet filled" onClick={() => setKind(null)}>
              Only {KIND_NAMES[kind].toLowerCase()}: show all
            </button>
          )}
        </p>
        <RareLine place={place} />
        {free && (
          <p class="aside">
            {lock ? (
              <>
                This decision has a <Term of="node lock" />:{" "}
                <b>{describeLock(lock).toLowerCase()}</b>. Take an action to see the best answer.
              </>
            ) : (
              <>
                This is the best play given your <Term of="node lock" />.
              </>
            )}{" "}
            Small figures and thin bars are without locks.
          </p>
        )}
        {hasNextCard && grid}
        <Square {...shown} square={square} holding={holding} onHolding={setHolding} />
        {free && shown.free && !hasNextCard && (
          <section class="solve-beside" aria-label="With and without locks">
            {[
              { title: "With locks", point, measure: shown.measure },
              { title: "Without", point: free, measure: shown.free },
            ].map(({ title, ...one }) => (
              <figure key={title}>
                <figcaption class="aside">{title}</figcaption>
                <RangeGrid {...one} label={title} view="Strategy" kind={kind} units={units} />
              </figure>
            ))}
          </section>
        )}
        <Kinds {...shown} kind={kind} onKind={setKind} />
        <Players names={spot.positions} measures={measures} units={units} />
        {children(player)}
      </section>
    </div>
  );
}
