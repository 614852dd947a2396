import "./line.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardFace } from "../../ui/parts/card";
import { Icon } from "../../ui/parts/icon";
import type { Place } from "./place";
import { briefMove, unitsOf } from "./wording";

/** Each chip leads to just after its step. Those ahead stay until another way is taken. */
export function Line({ place, onGo }: { place: Place; onGo: (depth: number) => void }) {
  const { spot, steps, path } = place;
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(
    () => current.current?.scrollIntoView({ inline: "center", block: "nearest" }),
    [path.length],
  );
  const contents = [
    spot.table.board.map((card) => <CardFace key={card} card={card} />),
    ...steps.map((step) =>
      "card" in step ? (
        <CardFace key={step.card} card={step.card} />
      ) : (
        <span key="move">
          <small>
            {spot.positions[step.move.player]} {step.isLocked && <Icon name="lock" />}
            {step.isLocked && <span class="unseen">locked</span>}
          </small>{" "}
          {briefMove(step.move, unitsOf(spot))}
        </span>
      ),
    ),
  ];
  return (
    <nav class="solve-line" aria-label="Line of play">
      {contents.map((content, depth) => (
        <button
          key={depth}
          ref={depth === path.length ? current : null}
          type="button"
          aria-current={depth === path.length && "step"}
          data-is-ahead={depth > path.length}
          onClick={() => onGo(depth)}
        >
          {content}
        </button>
      ))}
    </nav>
  );
}
