import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { POSITIONS } from "../../../workers/protocol";
import { reviewAddress, routeQuery } from "../../app/route";
import {
  ABSENT,
  CARDS_IN_ROW,
  cardOf,
  instancesOf,
  isYours,
  labelOf,
  type Mark,
  markOf,
  type Row,
} from "../../data/ledger/blocks";
import { leakIn } from "../../ui/hands/leaks";
import { blinds, POSITION_NAMES, signedBlinds } from "../../ui/hands/wording";
import { CardBack, CardFace } from "../../ui/parts/card";
import { Icon } from "../../ui/parts/icon";
import { capitalised } from "../../ui/parts/wording";

const ROW_HEIGHT = 72;
const SPARE_ROWS = 6;
/** Firefox lays out nothing taller than some 17 million pixels. */
export const MOST_ROWS = 250_000;
const MARK_NAMES: Partial<Record<Mark, string>> = { none: "No decision", refused: "No grade" };

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
/** Where the list was left, so that Back from a review returns to the same hands. */
let left = { query: "", top: 0 };

interface Stars {
  stars: Set<string>;
  notes: Set<string>;
  onStar: (id: string, isSet: boolean) => void;
}

function Cards({ cards }: { cards: Uint8Array }) {
  return [...cards]
    .filter((card) => card !== ABSENT)
    .map((card) => <CardFace key={card} card={cardOf(card)} />);
}

function RowResult({ row }: { row: Row }) {
  const [net, loss] = [row.block.net[row.at] as number, row.block.loss[row.at] as number];
  const mark = markOf(row);
  return (
    <>
      <b class="net" data-sign={Math.sign(net)}>
        {signedBlinds(net)} bb
      </b>
      <span class="mark" data-mark={mark}>
        {MARK_NAMES[mark] ?? capitalised(mark)}
        {loss > 0 && ` ${signedBlinds(-loss)}`}
      </span>
    </>
  );
}

/** Under a leak's filter, only that leak counts. */
function costliestFault({ block, at }: Row): number | undefined {
  return instancesOf(block, leakIn(new URLSearchParams(routeQuery.value)))
    .filter((each) => each.at === at)
    .sort((one, other) => other.size - one.size)[0]?.decision;
}

function HandRow({ row, place, stars, notes, onStar }: Stars & { row: Row; place: number }) {
  const { block, at, time } = row;
  const id = block.ids[at] as string;
  const cards = block.cards.subarray(at * CARDS_IN_ROW, (at + 1) * CARDS_IN_ROW);
  const position = POSITIONS[block.position[at] as number];
  return (
    <li style={{ top: `${place * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}>
      <a href={reviewAddress(id, costliestFault(row))}>
        <span class="own-cards">
          <Cards cards={cards.slice(0, 2).sort().reverse()} />
          {cards[0] === ABSENT && <CardBack />}
          {cards[1] === ABSENT && <CardBack />}
        </span>
        <span class="shared-cards">
          {cards[2] === ABSENT ? "No flop" : <Cards cards={cards.subarray(2)} />}
        </span>
        <span class="facts">
          <b>{position ? POSITION_NAMES[position] : "Watched"}</b>
          <span>Pot {blinds(block.pot[at] as number)} bb</span>
        </span>
        <span class="when">
          {day.format(time)}
          <span class="clock">, {clock.format(time)}</span>
          {block.imported[at] === 1 ? ` · ${labelOf(row, "room") || "imported"}` : " · played here"}
          {block.tournament[at] === 1 && " · tournament"}
          {notes.has(id) && " · note"}
        </span>
        {isYours(row) && <RowResult row={row} />}
      </a>
      <button
        type="button"
        class="star"
        aria-label="Star"
        aria-pressed={stars.has(id)}
        onClick={() => onStar(id, !stars.has(id))}
      >
        <Icon name="star" />
      </button>
    </li>
  );
}

/** Draws only the rows that are in view. */
export function HandList({ rows, ...starring }: Stars & { rows: Row[] }) {
  const query = routeQuery.value;
  const pane = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const follow = (scrolled: number) => {
    left = { query, top: scrolled };
    setTop(scrolled);
  };
  useLayoutEffect(() => {
    const element = pane.current as HTMLElement;
    element.scrollTop = left.query === query ? left.top : 0;
    follow(element.scrollTop);
  }, [query]);

  const length = Math.min(rows.length, MOST_ROWS);
  const first = Math.max(Math.floor(top / ROW_HEIGHT) - SPARE_ROWS, 0);
  const inView = Math.ceil(Math.max(innerHeight, screen.height) / ROW_HEIGHT);
  const shown = rows.slice(first, Math.min(first + inView + 2 * SPARE_ROWS, length));
  return (
    <div class="hand-list" ref={pane} onScroll={(event) => follow(event.currentTarget.scrollTop)}>
      <ol aria-label="Hands" style={{ height: `${length * ROW_HEIGHT}px` }}>
        {shown.map((row, offset) => (
          <HandRow key={row.block.ids[row.at]} row={row} place={first + offset} {...starring} />
        ))}
      </ol>
    </div>
  );
}
