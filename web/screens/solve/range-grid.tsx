import type { HandKind } from "../../../workers/protocol";
import type { Units } from "../../ui/parts/amounts";
import { frequency } from "../../ui/parts/figures";
import { HandGrid, tonesOf } from "../../ui/parts/hand-grid";
import { HANDS } from "../../ui/parts/starting-hands";
import { type Figures, fillOf, type Measure, SQUARES } from "./figures";
import type { Point } from "./point";
import { briefMove, value } from "./wording";

export const VIEWS = ["Strategy", "Value", "Equity"] as const;
export type View = (typeof VIEWS)[number];

/** A square with less weight than this gets no figure. */
const LEAST_SHOWN = 0.005;

interface Props {
  label: string;
  point: Point;
  measure: Measure;
  view: View;
  /** Leaves the other holdings out. */
  kind: HandKind | null;
  units: Units;
  picking?: { picked: number; onPick: (square: number) => void };
}

function figureOf({ worth, equity }: Figures, view: View, { node }: Point, units: Units) {
  if (view === "Equity")
    return equity === undefined ? undefined : { text: (100 * equity).toFixed(0), heat: equity };
  if (worth === undefined) return undefined;
  const digits = Math.abs(worth) < 9.95 * units.bigBlind ? 1 : 0;
  return { text: value(worth, units, digits), heat: Math.min(Math.max(worth / node.pot, 0), 1) };
}

export function RangeGrid({ label, point, measure, view, kind, units, picking }: Props) {
  const { moves } = point.node;
  const squares = SQUARES.map((holdings) =>
    measure(holdings.filter((at) => !kind || point.street.kinds[at] === kind)),
  );
  const weights = squares.map((figures, square) => fillOf(point, square, figures));
  const mixes = squares.map((figures) => figures?.mix ?? []);
  const figures = squares.map((one, square) =>
    one && (weights[square] as number) >= LEAST_SHOWN
      ? figureOf(one, view, point, units)
      : undefined,
  );
  const describe = (square: number) => {
    const taken = moves.flatMap((move, at) => {
      const chance = mixes[square]?.[at] ?? 0;
      return chance >= LEAST_SHOWN ? `${briefMove(move, units)} ${frequency(chance)}` : [];
    });
    const figure = view !== "Strategy" && figures[square];
    const name = figure ? `${HANDS[square]} ${figure.text} ${view.toLowerCase()}` : HANDS[square];
    return [name, `${frequency(weights[square] ?? 0)} in range`, ...(figure ? [] : taken)].join(
      ", ",
    );
  };
  return (
    <HandGrid
      label={label}
      weights={weights}
      {...(view === "Strategy"
        ? { mixes: mixes.some(({ length }) => length) ? mixes : undefined, tones: tonesOf(moves) }
        : { figures })}
      {...(picking && { picking: { ...picking, describe } })}
    />
  );
}
