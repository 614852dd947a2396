import "./next-cards.css";
import { useEffect, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Card } from "../../../workers/protocol";
import { tint } from "../../ui/lab/next-cards";
import { CardFace } from "../../ui/parts/card";
import { DECK } from "../../ui/parts/deck";
import { Mix, type Tone, tonesOf } from "../../ui/parts/hand-grid";
import { EVERY_HOLDING, measureOf } from "./figures";
import type { Place } from "./place";
import { type Point, pointAt } from "./point";
import type { View } from "./range-grid";
import { jobFor, startAfter } from "./solving";
import { unitsOf, value } from "./wording";

/** A change in equity, or in value as a share of the pot, that gets the full colour. */
const LARGE_SWING = 0.12;
const SOLVES_AT_ONCE = 3;

/** The next street's first decision. */
interface Opening {
  mix: number[];
  tones: Tone[];
  worths: number[];
}

type Openings = Record<Card, Opening>;

const known = new WeakMap<Point["node"], Openings>();

async function solveOpening(
  pool: Pick<Pool, "ask" | "run">,
  { spot, point }: Place,
  card: Card,
  signal: AbortSignal,
): Promise<Opening> {
  const start = startAfter(point, card);
  const job = { ...jobFor(spot, start, []), effort: "quick", isRootOnly: true } as const;
  const solved = await pool.run(job, { priority: "review", signal });
  const root = pointAt({ ...solved, ...start, effort: job.effort, lockedLines: [] }, []) as Point;
  const figures = ([0, 1] as const).map((player) => measureOf(root, player)(EVERY_HOLDING));
  return {
    mix: figures[0]?.mix ?? [],
    tones: tonesOf(root.node.moves),
    worths: figures.map((one) => one?.worth ?? 0),
  };
}

/** A quick solve after each card. One that the ranges cannot both do without stays blank. */
function useOpenings(
  pool: Pick<Pool, "ask" | "run">,
  place: Place,
  cards: Card[],
  isWanted: boolean,
) {
  const { node } = place.point;
  const [left, setLeft] = useState(0);
  useEffect(() => {
    if (!isWanted) return;
    const [working, openings] = [new AbortController(), known.get(node) ?? {}];
    known.set(node, openings);
    const waiting = cards.filter((card) => !openings[card]);
    let count = waiting.length;
    const work = async () => {
      for (let card = waiting.shift(); card && !working.signal.aborted; card = waiting.shift()) {
        const opening = await solveOpening(pool, place, card, working.signal).catch(() => null);
        if (opening) openings[card] = opening;
        if (!working.signal.aborted) setLeft(--count);
      }
    };
    setLeft(count);
    for (let lane = 0; lane < SOLVES_AT_ONCE; lane++) void work();
    return () => working.abort();
  }, [node, isWanted]);
  return { openings: known.get(node) ?? {}, left };
}

interface Props {
  pool: Pick<Pool, "ask" | "run">;
  place: Place;
  player: 0 | 1;
  view: View;
  /** Player 0's equity after each card. */
  byCard: Record<Card, number> | undefined;
  onDeal: ((card: Card) => void) | undefined;
}

/** How each card that can come shifts the two ranges. */
export function NextCards({ pool, place, player, view, byCard, onDeal }: Props) {
  const { spot, point } = place;
  const cards = DECK.filter((card) => !point.street.table.board.includes(card));
  const shown = point.node.end === "card" ? view : "Equity";
  const { openings, left } = useOpenings(pool, place, cards, shown !== "Equity");
  const figureOf = (card: Card) => {
    const [equity, opening] = [byCard?.[card], openings[card]];
    if (shown === "Equity")
      return equity === undefined ? undefined : player === 0 ? equity : 1 - equity;
    if (shown === "Value") return opening && (opening.worths[player] as number) / point.node.pot;
    return opening && 1 - (opening.mix[0] ?? 1);
  };
  const figures = cards.flatMap((card) => figureOf(card) ?? []);
  const mean = figures.reduce((sum, each) => sum + each, 0) / figures.length;
  const write = (figure: number) =>
    shown === "Value"
      ? value(
          figure * point.node.pot,
          unitsOf(spot),
          figure * point.node.pot < 10 * spot.table.bigBlind ? 1 : 0,
        )
      : (100 * figure).toFixed(0);
  const about = {
    Equity: `${spot.positions[player]}’s equity after each card, in percent.`,
    Value: `${spot.positions[player]}’s value after each card, in big blinds, from quick solves.`,
    Strategy: `How often ${spot.positions[0]} bets first after each card, in percent, from quick solves.`,
  }[shown];
  return (
    <div class="solve-cards">
      <div class="next-cards">
        {DECK.map((card) => {
          const [figure, opening] = [figureOf(card), openings[card]];
          const isTinted = figure !== undefined && shown !== "Strategy";
          return (
            <button
              key={card}
              type="button"
              disabled={!cards.includes(card)}
              aria-disabled={!onDeal}
              style={{ background: tint(isTinted ? (figure - mean) / LARGE_SWING : 0) }}
              onClick={() => onDeal?.(card)}
            >
              <CardFace card={card} />
              {figure === undefined ? (cards.includes(card) ? "…" : "–") : write(figure)}
              <span class="opening">
                {shown === "Strategy" && opening && (
                  <Mix shares={opening.mix} tones={opening.tones} />
                )}
              </span>
            </button>
          );
        })}
      </div>
      <p class="aside">
        {about}{" "}
        {shown !== "Equity" && left > 0
          ? `${left} to go.`
          : figures.length > 0 && `The mean is ${write(mean)}.`}{" "}
        {onDeal && "Choose a card to deal it."}
      </p>
    </div>
  );
}
