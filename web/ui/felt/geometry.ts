export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle, placed by its centre. */
export type Box = Point & Size;

export function boxAt(x: number, y: number, { width, height }: Size): Box {
  return { x, y, width, height };
}

/** The clear space between two boxes; negative where they overlap. */
export function gap(a: Box, b: Box): number {
  return Math.max(
    Math.abs(a.x - b.x) - (a.width + b.width) / 2,
    Math.abs(a.y - b.y) - (a.height + b.height) / 2,
  );
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function mirrored(box: Box): Box {
  return boxAt(-box.x, box.y, box);
}

/** The left half of a rounded rectangle about the origin, from bottom centre to top centre. */
export function leftHalf({ width, height }: Size, radius: number): Point[] {
  const [flatX, flatY] = [width / 2 - radius, height / 2 - radius];
  const lower: Point[] = [];
  for (let x = 0; x < flatX; x++) lower.push({ x: -x, y: height / 2 });
  for (let angle = 0; angle < Math.PI / 2; angle += 1 / radius) {
    lower.push({ x: -flatX - radius * Math.sin(angle), y: flatY + radius * Math.cos(angle) });
  }
  for (let y = flatY; y > 0; y--) lower.push({ x: -width / 2, y });
  return [...lower, ...lower.map(({ x, y }) => ({ x, y: -y })).reverse()];
}
