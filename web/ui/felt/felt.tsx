import "./felt.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Frame, Seating } from "../../../workers/protocol";
import { lazyPart, NotDownloaded } from "../../app/lazy-part";
import type { Sitter } from "../../data/cast";
import { formatBrief, type Units } from "../parts/amounts";
import { CardFace } from "../parts/card";
import { Sheet } from "../parts/sheet";
import { useStateFor } from "../parts/use-state-for";
import { Pile, Pots } from "./chips";
import type { Box, Point, Size } from "./geometry";
import { type Layout, layOut } from "./layout";
import { Seat } from "./seat";

const BOARD_SLOTS = [0, 1, 2, 3, 4];

const TableTerms = lazyPart(
  async () => (await import("../terms/table-terms")).TableTerms,
  ({ hasFailed, onClose }) =>
    hasFailed ? (
      <Sheet title="Explanation" onClose={onClose}>
        <NotDownloaded what="This" />
      </Sheet>
    ) : null,
);

/** What was tapped: a seat, or the board and the pots. */
type TapTarget = number | "middle";

export interface Picture {
  frame: Frame;
  /** The frame before, from which chips slide. */
  previous?: Frame | undefined;
  seating: Seating;
  positions: string[];
}

interface Props {
  /** Where one felt shows several tables in turn. */
  tableId?: string;
  /** By seat, clockwise from the viewer. */
  cast: Sitter[];
  /** Null before the first deal. */
  picture: Picture | null;
  units: Units;
  /** By seat: the place of a player who is out of the tournament, such as "5th". */
  finishes?: (string | undefined)[] | undefined;
}

function at({ x, y, width, height }: Box): Record<string, string> {
  return {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  };
}

function Bets({ layout, picture, units }: { layout: Layout; picture: Picture; units: Units }) {
  const { frame, previous, seating } = picture;
  const piles = layout.places.map(({ seat, bet }, index) => {
    const player = seating.order.indexOf(index);
    const { bet: staked = 0, won = 0 } = frame.players[player] ?? {};
    const swept = frame.cause === "collect" ? (previous?.players[player]?.bet ?? 0) : 0;
    const amount = won || staked || swept;
    if (amount === 0) return null;
    const motion = won ? "paid" : staked ? "staked" : "swept";
    const far: Point = motion === "staked" ? seat : layout.middle;
    const style = { ...at(bet), "--far": `${far.x - bet.x}px ${far.y - bet.y}px` };
    return (
      <p key={`${player} ${motion}`} class={`bet ${motion}`} style={style} aria-hidden="true">
        <Pile amount={amount} units={units} />
        <b>{formatBrief(amount, units)}</b>
      </p>
    );
  });
  return <>{piles}</>;
}

function Table(props: Props & { layout: Layout; onAsk: (subject: TapTarget) => void }) {
  const { layout, cast, picture, units, finishes, onAsk } = props;
  const frame = picture?.frame;
  const button = picture && layout.places[picture.seating.button]?.button;
  return (
    <div class="scene" data-shape={layout.shape} style={{ transform: `scale(${layout.scale})` }}>
      <div class="rail" style={{ ...at(layout.rail), borderRadius: `${layout.railRadius}px` }} />
      <div class="middle" style={{ ...at(layout.middle), "--card": `${layout.cardWidth}px` }}>
        {frame && <Pots frame={frame} units={units} />}
        <section class="board" aria-label="Board">
          {BOARD_SLOTS.map((slot) => {
            const card = frame?.board[slot];
            return card ? (
              <CardFace key={card} card={card} winning={frame.winning} />
            ) : (
              <span key={slot} class="slot" />
            );
          })}
        </section>
        {picture && (
          <button
            type="button"
            class="ask-about"
            aria-label="About the middle of the table"
            aria-haspopup="dialog"
            onClick={() => onAsk("middle")}
          />
        )}
      </div>
      {button && (
        <span class="dealer-button" style={at(button)} aria-hidden="true">
          D
        </span>
      )}
      {picture && <Bets layout={layout} picture={picture} units={units} />}
      <ul aria-label="Seats">
        {layout.places.map(({ seat }, index) => {
          const player = picture?.seating.order.indexOf(index) ?? -1;
          return (
            <Seat
              key={index}
              id={cast[index] as Sitter}
              player={frame?.players[player]}
              position={picture?.positions[player]}
              finish={finishes?.[index]}
              onAsk={() => onAsk(index)}
              isViewer={index === 0}
              isActing={frame?.actor === player}
              winning={frame?.winning ?? []}
              units={units}
              style={at(seat)}
            />
          );
        })}
      </ul>
    </div>
  );
}

/** Draws one frame, filling the space it is given. */
export function Felt(props: Props) {
  const stage = useRef<HTMLElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  const [subject, setSubject] = useStateFor<TapTarget | null>(props.tableId, null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect ?? null));
    observer.observe(stage.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const seats = props.cast.length;
  const layouts = useMemo(() => new Map<number, Layout | null>(), [size]);
  if (size && !layouts.has(seats)) layouts.set(seats, layOut(size, seats));
  const layout = layouts.get(seats);
  return (
    <section class="stage" ref={stage} aria-label="Table">
      {layout && <Table {...props} layout={layout} onAsk={setSubject} />}
      {size && !layout && <p>Make the window larger to see the table.</p>}
      {subject !== null && props.picture && (
        <TableTerms
          {...props}
          picture={props.picture}
          subject={subject}
          onClose={() => setSubject(null)}
        />
      )}
    </section>
  );
}
