import { useState } from "preact/hooks";
import {
  type Chart,
  type ChartSpot,
  type HandRecord,
  POSITIONS,
  type Position,
  type Visit,
} from "../../../../workers/protocol";
import { reviewAddress } from "../../../app/route";
import type { FinishedHand } from "../../../data/finished-hand";
import { blocks, rows, useArchive } from "../../../data/ledger/archive";
import { readHand } from "../../../data/storage/hands";
import { PLAY_NAMES } from "../../../ui/lab/own-ranges";
import { CardFace } from "../../../ui/parts/card";
import { squareOf } from "../../../ui/parts/starting-hands";
import { useReply } from "../../../ui/parts/use-reply";
import { counted } from "../../../ui/parts/wording";
import { describeMix } from "../chart";
import type { TrainingContext } from "../exercises";
import { type OwnChart, placeOf } from "./own-chart";

/** Of your latest hands from the range's position. Each is read and replayed. */
const MOST_HANDS = 2000;
const HANDS_IN_A_REQUEST = 50;
const SHOWN_AT_FIRST = 10;
const BACK_FROM_THE_BUTTON: Position[] = ["btn", "co", "hj", "utg"];

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

interface Visited extends Visit {
  id: string;
  time: number;
  cards: string[];
}

/** As History names it. */
function positionOf({ position, positions }: Chart): Position {
  if (position === "SB" || position === "BB") return position === "SB" ? "sb" : "bb";
  return BACK_FROM_THE_BUTTON[positions.indexOf("BTN") - positions.indexOf(position)] ?? "early";
}

/** The newest first. */
async function visitsTo(
  { pool, store }: TrainingContext,
  spot: ChartSpot,
  position: Position,
  signal: AbortSignal,
) {
  const seated = rows.value.filter(
    ({ block, at }) => POSITIONS[block.position[at] as number] === position,
  );
  const ids = seated
    .slice(-MOST_HANDS)
    .reverse()
    .map(({ block, at }) => block.ids[at] as string);
  const found: Visited[] = [];
  for (let start = 0; start < ids.length; start += HANDS_IN_A_REQUEST) {
    const read = await Promise.all(
      ids.slice(start, start + HANDS_IN_A_REQUEST).map((id) => readHand(store, id)),
    );
    const own = read.filter(
      (hand): hand is FinishedHand & { you: number } =>
        hand?.record.holes[hand.you ?? -1]?.length === 2,
    );
    const hands = own.map(({ record, you }): [HandRecord, number] => [record, you]);
    const { visits } = await pool.ask(
      { op: "visits", spot, hands },
      { priority: "review", signal },
    );
    for (const [at, { id, time, record, you, table }] of own.entries()) {
      const visit = visits[at];
      if (visit && visit.at < (table?.leftAt ?? Number.POSITIVE_INFINITY))
        found.push({ ...visit, id, time, cards: record.holes[you] ?? [] });
    }
  }
  return { found, isCut: seated.length > MOST_HANDS };
}

interface Props extends TrainingContext {
  spot: ChartSpot;
  chart: Chart;
  own: OwnChart;
}

/** Your hands in which you made a play that the range never makes. */
export function Departures({ spot, chart, own, ...context }: Props) {
  useArchive(context.store);
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const { value, error } = useReply(
    (signal) => visitsTo(context, spot, positionOf(chart), signal),
    [chart, rows.value.length],
  );
  const departures =
    value?.found.filter(
      ({ cards, play }) => !own.mixes[squareOf(cards)]?.[placeOf(play, own.plays)],
    ) ?? [];
  const everywhere = { ...own, reach: own.reach.map(() => 1) };
  return (
    <section class="own-section" aria-label="Your hands">
      <h2>
        {error
          ? `Your hands cannot be searched: ${error.message}`
          : !value || !blocks.value
            ? "Searching your hands…"
            : value.found.length === 0
              ? "You have not met this spot yet"
              : `You left this range in ${departures.length} of ${counted(value.found.length, "hand")}`}
      </h2>
      <ul class="own-departures">
        {departures.slice(0, shown).map(({ id, at, time, cards, play }) => (
          <li key={id}>
            <a href={reviewAddress(id, at)}>
              {cards.map((card) => (
                <CardFace key={card} card={card} />
              ))}
              <span>
                You: {play === "fold" ? own.moves[0]?.kind : PLAY_NAMES[play].toLowerCase()}. Range:{" "}
                {describeMix(everywhere, squareOf(cards))}. <small>{day.format(time)}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {departures.length > shown && (
        <button
          type="button"
          class="quiet filled"
          onClick={() => setShown(shown + 5 * SHOWN_AT_FIRST)}
        >
          Show more
        </button>
      )}
      <p class="aside">
        A hand counts if the seats and the action are the same, the stacks and the ante are alike,
        and no prizes are at stake.
        {value?.isCut &&
          ` Only your last ${counted(MOST_HANDS, "hand")} from this position were searched.`}
      </p>
    </section>
  );
}
