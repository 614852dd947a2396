import {
  type Box,
  boxAt,
  distance,
  gap,
  leftHalf,
  mirrored,
  type Point,
  type Size,
} from "./geometry";

export type Shape = "portrait" | "landscape" | "square";

export interface SeatLayout {
  seat: Box;
  bet: Box;
  button: Box;
}

/** Where everything lies, about the centre of the stage, in pixels before `scale` is applied. */
export interface Layout {
  shape: Shape;
  scale: number;
  rail: Box;
  railRadius: number;
  /** The pots, with the board under them. */
  middle: Box;
  cardWidth: number;
  /** Clockwise from the viewer, who is at the bottom. */
  places: SeatLayout[];
}

const SEAT: Size = { width: 88, height: 80 };
const VIEWER: Size = { width: 178, height: 96 };
const BET: Size = { width: 60, height: 18 };
const BUTTON: Size = { width: 16, height: 16 };
const POTS_HEIGHT = 32;
const CARD_GAP = 3;
const CARD_TALLNESS = 1.4;
const CLEARANCE = 2;
/** Kept clear of seats under the board, so that their cards never read as part of it. */
const AISLE = 16;
const MOST_SEATS_WITH_AISLE = 8;
const RAIL_INSET = 20;
const MOST_SCALE = 1.5;
const MOST_ELONGATION = 1.95;
/** How far from its seat a bet or the button may lie, and how finely that space is searched. */
const REACH = 22;
const SEARCH_STEP = 3;

/** What is given up, in this order, when the table is crowded. Last of all, everything shrinks. */
const ROUNDNESS = [1, 0.85, 0.7, 0.55];
const CARD_WIDTHS = [50, 44, 38];
const SHRINK = 0.98;
const LEAST_SCALE = 0.3;

const SHAPES: Record<Shape, { natural: Size; roundness: number }> = {
  portrait: { natural: { width: 350, height: 430 }, roundness: 1 },
  landscape: { natural: { width: 600, height: 380 }, roundness: 1 },
  square: { natural: { width: 520, height: 440 }, roundness: 0.55 },
};

/** A small stage of any shape is crowded this far before its words shrink. */
const SNUG: Size = { width: 350, height: 330 };

function shapeOf({ width, height }: Size): Shape {
  if (width / height < 0.9) return "portrait";
  return width / height > 1.39 ? "landscape" : "square";
}

/** The viewer's seat and those up the left side, spaced evenly by the room between their boxes. */
function leftSeats(room: Size, middle: Box, roundness: number, count: number): Box[] {
  const track = { width: room.width - SEAT.width, height: room.height - SEAT.height };
  const viewer = boxAt(0, (room.height - VIEWER.height) / 2, VIEWER);
  const depth = count <= MOST_SEATS_WITH_AISLE ? AISLE : 0;
  const aisle = { ...middle, y: middle.y + depth / 2, height: middle.height + depth };
  const path = leftHalf(track, (roundness * Math.min(track.width, track.height)) / 2)
    .map(({ x, y }) => boxAt(x, y, SEAT))
    .filter((box) => gap(box, viewer) >= 0 && gap(box, aisle) >= CLEARANCE);
  const top = path.at(-1);
  if (top?.x !== 0 || top.y > 0 || gap(viewer, middle) < CLEARANCE) return [];

  const walk = (spacing: number): Box[] | null => {
    const seats = [viewer];
    let last = viewer;
    for (const box of path) {
      if (seats.length < count / 2 && gap(box, last) >= spacing) {
        seats.push(box);
        last = box;
      }
    }
    const isEven = count % 2 === 0;
    if (seats.length < count / 2 || gap(last, isEven ? top : mirrored(last)) < spacing) return null;
    return isEven ? [...seats, top] : seats;
  };
  let [fits, fails] = [CLEARANCE, room.width + room.height];
  while (fails - fits > 0.5) {
    const spacing = (fits + fails) / 2;
    if (walk(spacing)) fits = spacing;
    else fails = spacing;
  }
  return walk(fits) ?? [];
}

/** The free spot nearest to `wanted` that is within reach of the seat and plainly belongs to it. */
function spotBeside(
  seat: Box,
  size: Size,
  wanted: Point,
  seats: Box[],
  isFree: (box: Box) => boolean,
): Box | null {
  const steps = (span: number) => Math.floor((span / 2 + REACH) / SEARCH_STEP);
  const [across, down] = [steps(seat.width + size.width), steps(seat.height + size.height)];
  let best: Box | null = null;
  let nearest = Number.POSITIVE_INFINITY;
  for (let column = -across; column <= across; column++) {
    for (let row = -down; row <= down; row++) {
      const box = boxAt(seat.x + column * SEARCH_STEP, seat.y + row * SEARCH_STEP, size);
      const own = gap(box, seat);
      const away = distance(box, wanted);
      if (own < CLEARANCE || away >= nearest) continue;
      if (isFree(box) && seats.every((other) => gap(box, other) >= own)) {
        best = box;
        nearest = away;
      }
    }
  }
  return best;
}

/** Where a box lies that has left the seat for `goal` and come just clear of it. */
function towards(goal: Point, seat: Box, size: Size): Point {
  const [dx, dy] = [goal.x - seat.x, goal.y - seat.y];
  const share = Math.min(
    (seat.width + size.width + REACH) / 2 / Math.abs(dx),
    (seat.height + size.height + REACH) / 2 / Math.abs(dy),
  );
  return { x: seat.x + dx * share, y: seat.y + dy * share };
}

function placeAll(room: Size, left: Box[], middle: Box, count: number): SeatLayout[] | null {
  const seats = [...left, ...left.map(mirrored)];
  if (left.length === 0) return null;
  const taken = [middle];
  const isFree = (box: Box) =>
    Math.abs(box.x) < (room.width - SEAT.width) / 2 &&
    Math.abs(box.y) < (room.height - SEAT.height) / 2 &&
    taken.every((other) => gap(box, other) >= CLEARANCE);

  const bets: Box[] = [];
  for (const seat of left) {
    const bet = spotBeside(
      seat,
      BET,
      towards(middle, seat, BET),
      seats,
      (box) => isFree(box) && (seat.x === 0 || gap(box, mirrored(box)) >= CLEARANCE),
    );
    if (!bet) return null;
    bets.push(bet);
    taken.push(bet, mirrored(bet));
  }
  const places: SeatLayout[] = [];
  for (const [index, seat] of left.entries()) {
    const button = spotBeside(seat, BUTTON, towards(middle, seat, BUTTON), seats, isFree);
    if (!button) return null;
    places.push({ seat, bet: bets[index] as Box, button });
  }
  const right = places.slice(1, count - places.length + 1).reverse();
  return [
    ...places,
    ...right.map(({ seat, bet, button }) => ({
      seat: mirrored(seat),
      bet: mirrored(bet),
      button: mirrored(button),
    })),
  ];
}

function layoutAt(stage: Size, shape: Shape, scale: number, count: number): Layout | null {
  const room = {
    width: Math.min(stage.width, stage.height * MOST_ELONGATION) / scale,
    height: Math.min(stage.height, stage.width * MOST_ELONGATION) / scale,
  };
  const rail = { x: 0, y: 0, width: room.width - RAIL_INSET, height: room.height - 2 * RAIL_INSET };
  const railRadius = (SHAPES[shape].roundness * Math.min(rail.width, rail.height)) / 2;

  for (const cardWidth of CARD_WIDTHS) {
    const height = POTS_HEIGHT + cardWidth * CARD_TALLNESS;
    const middle = { x: 0, y: -POTS_HEIGHT / 3, width: 5 * cardWidth + 4 * CARD_GAP, height };
    for (const share of ROUNDNESS) {
      const left = leftSeats(room, middle, share * SHAPES[shape].roundness, count);
      const places = placeAll(room, left, middle, count);
      if (places) return { shape, scale, rail, railRadius, middle, cardWidth, places };
    }
  }
  return null;
}

/** The largest table on which nothing overlaps, or null for a stage too small to hold one. */
export function layOut(stage: Size, count: number): Layout | null {
  const shape = shapeOf(stage);
  const { natural } = SHAPES[shape];
  const fit = ({ width, height }: Size) => Math.min(stage.width / width, stage.height / height);
  const largest = Math.min(MOST_SCALE, Math.max(fit(natural), Math.min(fit(SNUG), 1)));
  for (let scale = largest; scale >= LEAST_SCALE; scale *= SHRINK) {
    const layout = layoutAt(stage, shape, scale, count);
    if (layout) return layout;
  }
  return null;
}
