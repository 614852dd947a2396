/** What the charts and their drill share. */

import { useState } from "preact/hooks";
import type { Chart, ChartSpot, Move } from "../../../workers/protocol";
import { routeQuery } from "../../app/route";
import { frequency, moveName, percent } from "../../ui/parts/figures";
import { HandGrid, toneAt } from "../../ui/parts/hand-grid";
import { HANDS } from "../../ui/parts/starting-hands";
import { Setting, setting } from "./settings";
import { byPosition, inBigBlinds, streetsOf } from "./situation";

const SEATS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const DEPTHS = [3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 60, 100, 150, 200];
const ANTES = ["none", "1bb"] as const;

export function askedSpot(): ChartSpot {
  const query = new URLSearchParams(routeQuery.value);
  return {
    seats: setting("seats", SEATS, 6),
    depth: setting("depth", DEPTHS, 100),
    ante: setting("ante", ANTES, "none") === "1bb",
    position: query.get("position") ?? "",
    facing: query.get("facing") ?? "",
    rival: query.get("rival") ?? "",
  };
}

export function TableSettings({ seats, depth, ante }: ChartSpot) {
  return (
    <>
      <Setting title="Seats" name="seats" options={SEATS} value={seats} />
      <Setting
        title="Stacks"
        name="depth"
        options={DEPTHS}
        value={depth}
        label={(bb) => `${bb} bb`}
      />
      <Setting
        title="Ante"
        name="ante"
        options={ANTES}
        value={ante ? "1bb" : "none"}
        label={(each) => (each === "none" ? "None" : "1 bb")}
      />
    </>
  );
}

export function actorOf({ view, position }: Chart): number {
  return view.positions.indexOf(position);
}

export function describeLine(chart: Chart): string {
  const { view } = chart;
  const [preflop] = streetsOf(view.log, byPosition(view, actorOf(chart)), inBigBlinds(view));
  return `${preflop?.moves.join(". ") || "Nobody has entered the pot"}.`;
}

export function describeMix({ moves, mixes, reach, view }: Chart, square: number): string {
  if (!reach[square]) return "never gets here";
  const parts = moves.flatMap((move, place) => {
    const chance = mixes[square]?.[place];
    return chance ? `${moveName(move, inBigBlinds(view)).toLowerCase()} ${frequency(chance)}` : [];
  });
  return parts.join(", ");
}

/** An all-in keeps its colour whether or not a smaller raise is on offer. */
function tonePlace({ kind, allIn }: Move): number {
  if (kind === "fold") return 0;
  return kind === "call" || kind === "check" ? 1 : allIn ? 4 : 3;
}

/** Close hands differ by hundredths of a big blind. */
function worth(chips: number, { hand }: Chart["view"]): string {
  const digits = Math.abs(chips / hand.setup.bigBlind).toFixed(2);
  return Number(digits) ? `${chips > 0 ? "+" : "−"}${digits}` : digits;
}

export function ChartGrid({ chart, held }: { chart: Chart; held?: number }) {
  const [picked, onPick] = useState(held ?? 0);
  const { moves, mixes, values, reach, overall, view } = chart;
  const places = moves.map(tonePlace);
  const toned = mixes.map((mix) =>
    Array.from({ length: Math.max(...places) + 1 }, (_, place) => mix[places.indexOf(place)] ?? 0),
  );
  const describe = (square: number) => `${HANDS[square]}: ${describeMix(chart, square)}`;
  return (
    <div class="train-chart">
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">All hands</th>
            <th scope="col">{HANDS[picked]}</th>
            <th scope="col">Gains, bb</th>
          </tr>
        </thead>
        <tbody>
          {moves.map(
            (move, place) =>
              Boolean(overall[place]) && (
                <tr key={place}>
                  <th scope="row">
                    <i data-tone={toneAt(tonePlace(move))} /> {moveName(move, inBigBlinds(view))}
                  </th>
                  <td>{percent(overall[place] ?? 0)}</td>
                  <td>{reach[picked] ? frequency(mixes[picked]?.[place] ?? 0) : "–"}</td>
                  <td>{reach[picked] ? worth(values[picked]?.[place] ?? 0, view) : "–"}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      <HandGrid
        label="What each hand does"
        weights={reach}
        mixes={toned}
        {...(held !== undefined && { marked: held })}
        picking={{ picked, onPick, describe }}
      />
      <small>T is 10, s is suited (one suit), o is offsuit.</small>
    </div>
  );
}
