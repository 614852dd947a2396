import type { CharacterId } from "../../data/cast";
import { PORTRAITS, type Portrait, type Stroke } from "./portraits";

function draw([colour, path, width]: Stroke, xScale = 1): string {
  const paint = width
    ? `fill="none" stroke="${colour}" stroke-width="${width}"`
    : `fill="${colour}"`;
  return `<path d="${path}" transform="scale(${xScale} 1)" ${paint}/>`;
}

function addressOf({ ground, both, once = [] }: Portrait): string {
  const paths = [
    draw([ground, "M-32 0h64v64h-64z"]),
    ...both.flatMap((stroke) => [draw(stroke), draw(stroke, -1)]),
    ...once.map((stroke) => draw(stroke)),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 0 64 64" stroke-linecap="round">${paths.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const addresses: Partial<Record<CharacterId, string>> = {};

/** An image, since thirty paths in the page for each face would slow every change of table. */
export function Avatar({ id }: { id: CharacterId }) {
  addresses[id] ??= addressOf(PORTRAITS[id]);
  return <img class="avatar" src={addresses[id]} alt="" draggable={false} />;
}
