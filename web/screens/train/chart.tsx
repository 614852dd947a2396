/** What the charts and their drill share. */

import { useState } from "preact/hooks";
import type { Chart, ChartFigures, ChartSpot, Facing, Move, Turn } from "../../../workers/protocol";
import { routeQuery } from "../../app/route";
import { frequency, moveName, percent, withSign } from "../../ui/parts/figures";
import { HandGrid, toneAt } from "../../ui/parts/hand-grid";
import { Select } from "../../ui/parts/select";
import { HANDS, squareOf } from "../../ui/parts/starting-hands";
import { changeSettings, setting } from "./settings";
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

export const FACINGS: Record<Facing, string> = {
  unopened: "No one in",
  limp: "A limp",
  raise: "A raise",
  "all-in": "An all-in",
  "raise-call": "Raise, call",
  "raise-reraise": "Raise, 3-bet",
  "3-bet": "A 3-bet",
  "4-bet": "A 4-bet",
};

interface SpotProps {
  spot: ChartSpot;
  onChange: (part: Partial<ChartSpot>) => void;
}

/** Puts a change of spot in the address. */
export function changeSpot({ ante, ...part }: Partial<ChartSpot>): void {
  changeSettings(ante === undefined ? part : { ...part, ante: ante ? "1bb" : "none" });
}

export function TableSelects({ spot: { seats, depth, ante }, onChange }: SpotProps) {
  return (
    <>
      <Select
        title="Seats"
        options={SEATS}
        value={seats}
        onChange={(seats) => onChange({ seats })}
      />
      <Select
        title="Stacks"
        options={DEPTHS}
        value={depth}
        label={(bb) => `${bb} bb`}
        onChange={(depth) => onChange({ depth })}
      />
      <Select
        title="Ante"
        options={ANTES}
        value={ante ? "1bb" : "none"}
        label={(each) => (each === "none" ? "None" : "1 bb")}
        onChange={(each) => onChange({ ante: each === "1bb" })}
      />
    </>
  );
}

/** While a chart is on its way, what was asked for shows. Then it is the nearest that can happen. */
export function SpotSelects({
  spot,
  chart,
  isStale,
  onChange,
}: SpotProps & { chart: Chart; isStale: boolean }) {
  const shown = <T extends string>(asked: string, options: T[], given: T) =>
    (isStale && options.find((option) => option === asked)) || given;
  const { position, positions, facing, facings, rival, rivals } = chart;
  return (
    <div class="selects">
      <TableSelects spot={spot} onChange={onChange} />
      <Select
        title="Position"
        options={positions}
        value={shown(spot.position, positions, position)}
        onChange={(position) => onChange({ position })}
      />
      <Select
        title="Facing"
        options={facings}
        value={shown(spot.facing, facings, facing)}
        label={(each) => FACINGS[each]}
        onChange={(facing) => onChange({ facing })}
      />
      {rival && (
        <Select
          title="From"
          options={rivals}
          value={shown(spot.rival, rivals, rival)}
          onChange={(rival) => onChange({ rival })}
        />
      )}
    </div>
  );
}

export function actorOf({ view }: ChartFigures): number {
  return (view.turn as Turn).player;
}

export function heldSquare(chart: ChartFigures): number {
  return squareOf(chart.view.hand.holes[actorOf(chart)] ?? []);
}

export function describeLine(chart: ChartFigures): string {
  const { view } = chart;
  const [preflop] = streetsOf(view.log, byPosition(view, actorOf(chart)), inBigBlinds(view));
  return `${preflop?.moves.join(". ") || "Nobody has entered the pot"}.`;
}

export function describeMix({ moves, mixes, reach, view }: ChartFigures, square: number): string {
  if (!reach[square]) return "never gets here";
  const parts = moves.flatMap((move, place) => {
    const chance = mixes[square]?.[place];
    return chance ? `${moveName(move, inBigBlinds(view)).toLowerCase()} ${frequency(chance)}` : [];
  });
  return parts.join(", ");
}

/** An all-in keeps its colour whether or not a smaller raise is on offer. */
export function tonePlace({ kind, allIn }: Move): number {
  if (kind === "fold") return 0;
  return kind === "call" || kind === "check" ? 1 : allIn ? 4 : 3;
}

/** Close hands differ by hundredths of a big blind. */
export function inHundredths(chips: number, { hand }: Chart["view"]): string {
  return withSign(chips, Math.abs(chips / hand.setup.bigBlind).toFixed(2));
}

interface GridProps {
  chart: ChartFigures;
  held?: number;
  /** By heading: what the action in each place is worth with a square. In big blinds unless given. */
  worths?: Record<string, (square: number, place: number) => string>;
}

export function ChartGrid({ chart, held, worths: given }: GridProps) {
  const [picked, onPick] = useState(held ?? 0);
  const { moves, mixes, values, reach, overall, view } = chart;
  const worths = given ?? {
    "Gains, bb": (square: number, place: number) =>
      inHundredths(values[square]?.[place] ?? 0, view),
  };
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
            {Object.keys(worths).map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map(
            (move, place) =>
              Boolean(overall[place] || given) && (
                <tr key={place}>
                  <th scope="row">
                    <i data-tone={toneAt(tonePlace(move))} /> {moveName(move, inBigBlinds(view))}
                  </th>
                  <td>{percent(overall[place] ?? 0)}</td>
                  <td>{reach[picked] ? frequency(mixes[picked]?.[place] ?? 0) : "–"}</td>
                  {Object.entries(worths).map(([heading, worth]) => (
                    <td key={heading}>{reach[picked] ? worth(picked, place) : "–"}</td>
                  ))}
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
