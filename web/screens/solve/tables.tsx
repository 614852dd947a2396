/** The figures beside the grid. Where a lock counts, the unlocked figure stands under each. */

import "./tables.css";
import type { ComponentChildren } from "preact";
import type { HandKind, Move } from "../../../workers/protocol";
import { HOLDINGS } from "../../ui/lab/rows";
import type { Units } from "../../ui/parts/amounts";
import { CardFace } from "../../ui/parts/card";
import { frequency } from "../../ui/parts/figures";
import { Mix, tonesOf } from "../../ui/parts/hand-grid";
import { HANDS } from "../../ui/parts/starting-hands";
import { Term } from "../../ui/terms/glossary";
import {
  EVERY_HOLDING,
  type Figures,
  holdingsOfKind,
  KIND_NAMES,
  KINDS,
  type Measure,
  SQUARES,
} from "./figures";
import type { Pair, Point } from "./point";
import { briefMove, combos, value } from "./wording";

/** A kind of hand that is less of a range than this gets no row, nor a holding that is less likely. */
const LEAST_SHARE = 0.001;

export interface Measures {
  measure: Measure;
  free: Measure | undefined;
}

interface Props extends Measures {
  point: Point;
  units: Units;
}

type Both = [figures: Figures | undefined, free: Figures | undefined];

function both({ measure, free }: Measures, holdings: number[]): Both {
  return [measure(holdings), free?.(holdings)];
}

function Cell({ of: [figures, free], write }: { of: Both; write: (figures: Figures) => string }) {
  return (
    <td>
      {figures ? write(figures) : "–"}
      {free && (
        <small>
          <span class="unseen"> unlocked </span>
          {write(free)}
        </small>
      )}
    </td>
  );
}

function share(part: number | undefined): string {
  return part === undefined ? "…" : `${(100 * part).toFixed(1)}%`;
}

function describeMix(moves: Move[], mix: number[], units: Units): string {
  return moves.map((move, at) => `${briefMove(move, units)} ${frequency(mix[at] ?? 0)}`).join(", ");
}

function Table({ heads, children }: { heads: ComponentChildren[]; children: ComponentChildren }) {
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head, column) => (
            <th key={column} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** What some holdings do, their equity and their value. */
function Doings({ of, point, units }: Pick<Props, "point" | "units"> & { of: Both }) {
  const { moves } = point.node;
  return (
    <>
      <td class="mixes">
        {of.map((figures, isFree) => {
          if (!figures?.mix.length) return null;
          const told = `${isFree ? "Unlocked: " : ""}${describeMix(moves, figures.mix, units)}`;
          return (
            <div key={isFree} role="img" aria-label={told} title={told}>
              <Mix shares={figures.mix} tones={tonesOf(moves)} />
            </div>
          );
        })}
      </td>
      <Cell
        of={[of[0], undefined]}
        write={({ equity }) => (equity === undefined ? "…" : frequency(equity))}
      />
      <Cell of={of} write={({ worth }) => value(worth, units)} />
    </>
  );
}

const doingsHeads = (point: Point, measure: Measure) => [
  measure(EVERY_HOLDING)?.mix.length && point.node.moves.length ? (
    "Does"
  ) : (
    <span class="unseen">Does</span>
  ),
  "Equity",
  "Value",
];

export function Players({
  names,
  measures,
  units,
}: {
  names: Pair<string>;
  measures: Pair<Measures>;
  units: Units;
}) {
  const heads = [
    <Term of="range">Range</Term>,
    "Combos",
    <Term of="equity">Equity</Term>,
    <>
      <Term of="value">Value</Term>, bb
    </>,
  ];
  return (
    <section aria-label="Both ranges">
      <Table heads={heads}>
        {measures.map((one, player) => {
          const of = both(one, EVERY_HOLDING);
          return (
            <tr key={player}>
              <th scope="row">{names[player]}</th>
              <Cell of={of} write={(figures) => combos(figures.combos)} />
              <Cell of={[of[0], undefined]} write={({ equity }) => share(equity)} />
              <Cell of={of} write={({ worth }) => value(worth, units)} />
            </tr>
          );
        })}
      </Table>
    </section>
  );
}

interface SquareProps extends Props {
  square: number;
  /** One of the square's holdings, whose own figures are then given for each action. */
  holding: number | null;
  onHolding: (holding: number | null) => void;
}

export function Square({ square, holding, onHolding, ...props }: SquareProps) {
  const { point, units, measure } = props;
  const members = SQUARES[square] as number[];
  const held = members.filter((at) => (measure([at])?.weight ?? 0) >= LEAST_SHARE);
  const chosen = holding !== null && held.includes(holding) ? holding : null;
  const [name, of] = [
    chosen === null ? HANDS[square] : HOLDINGS[chosen]?.name,
    both(props, chosen === null ? members : [chosen]),
  ];
  const [whole, tones] = [both(props, EVERY_HOLDING), tonesOf(point.node.moves)];
  return (
    <section aria-label={`The holdings of ${HANDS[square]}`}>
      {Boolean(whole[0]?.mix.length) && (
        <Table heads={["Action", "Range", name, "Its value"]}>
          {point.node.moves.map((move, at) => (
            <tr key={at}>
              <th scope="row">
                <i data-tone={tones[at]} /> {briefMove(move, units)}
                {move.kind === "bet" && (
                  <small> {frequency(move.amount / point.node.pot)} pot</small>
                )}
              </th>
              <Cell of={whole} write={({ mix }) => share(mix[at])} />
              <Cell of={of} write={({ mix }) => frequency(mix[at] ?? 0)} />
              <Cell of={of} write={({ values }) => value(values[at], units)} />
            </tr>
          ))}
        </Table>
      )}
      {held.length === 0 ? (
        <p class="aside">{HANDS[square]} is not in this range here.</p>
      ) : (
        <Table heads={[HANDS[square], "Weight", ...doingsHeads(point, measure)]}>
          {held.map((at) => (
            <tr key={at}>
              <th scope="row">
                <button
                  type="button"
                  aria-pressed={at === chosen}
                  onClick={() => onHolding(at === chosen ? null : at)}
                >
                  {HOLDINGS[at]?.cards.map((card) => (
                    <CardFace key={card} card={card} />
                  ))}
                </button>
              </th>
              <Cell of={both(props, [at])} write={(figures) => frequency(figures.combos)} />
              <Doings of={both(props, [at])} point={point} units={units} />
            </tr>
          ))}
        </Table>
      )}
    </section>
  );
}

interface KindsProps extends Props {
  kind: HandKind | null;
  onKind: (kind: HandKind | null) => void;
}

export function Kinds({ kind: chosen, onKind, ...props }: KindsProps) {
  const { point, units, measure } = props;
  const [whole, freeWhole] = both(props, EVERY_HOLDING);
  return (
    <section aria-label="Hand classes">
      <Table heads={["Hand class", "Share", ...doingsHeads(point, measure)]}>
        {KINDS.map((kind) => {
          const of = both(props, holdingsOfKind(point, kind));
          const shareOf = (figures: Figures | undefined) =>
            (figures?.weight ?? 0) / ((figures === of[0] ? whole : freeWhole)?.weight ?? 1);
          if (!of.some((figures) => shareOf(figures) >= LEAST_SHARE) && kind !== chosen)
            return null;
          return (
            <tr key={kind}>
              <th scope="row">
                <button
                  type="button"
                  aria-pressed={kind === chosen}
                  onClick={() => onKind(kind === chosen ? null : kind)}
                >
                  {KIND_NAMES[kind]}
                </button>
              </th>
              <Cell of={of} write={(figures) => share(shareOf(figures))} />
              <Doings of={of} point={point} units={units} />
            </tr>
          );
        })}
      </Table>
    </section>
  );
}
