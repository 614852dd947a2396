import { useMemo } from "preact/hooks";
import type { CharacterId } from "./cast";
import { PORTRAITS, type Stroke } from "./portraits";

function draw([colour, path, width]: Stroke, transform?: string) {
  const paint = width ? { fill: "none", stroke: colour, "stroke-width": width } : { fill: colour };
  return <path d={path} transform={transform} {...paint} />;
}

function portrait(id: CharacterId) {
  const { ground, both, once = [] } = PORTRAITS[id];
  return (
    <svg
      class="avatar"
      viewBox="-32 0 64 64"
      style={{ background: ground }}
      stroke-linecap="round"
      aria-hidden="true"
    >
      {both.flatMap((stroke) => [draw(stroke), draw(stroke, "scale(-1 1)")])}
      {once.map((stroke) => draw(stroke))}
    </svg>
  );
}

export function Avatar({ id }: { id: CharacterId }) {
  return useMemo(() => portrait(id), [id]);
}
