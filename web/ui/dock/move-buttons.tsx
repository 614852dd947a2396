import "./dock.css";
import "./move-buttons.css";
import "../parts/hand-grid.css";
import type { ComponentChildren } from "preact";
import type { Move } from "../../../workers/protocol";
import { formatBrief, type Units } from "../parts/amounts";
import { tonesOf } from "../parts/hand-grid";
import { useKeys } from "../parts/keys";
import { capitalised } from "../parts/wording";

interface Props {
  moves: Move[];
  units: Units;
  /** A further line for each. */
  note?: (place: number) => ComponentChildren;
  onPick: ((place: number) => void) | undefined;
}

function keyOf({ kind }: Move, bet: number): string {
  return kind === "fold" ? "f" : kind === "call" || kind === "check" ? "c" : String(bet);
}

/** A button for each action of a solve, in its colour. Bets have the keys from 1 up. */
export function MoveButtons({ moves, units, note, onPick }: Props) {
  const tones = tonesOf(moves);
  const firstBet = tones.indexOf("bet-1");
  const keys = moves.map((move, place) => keyOf(move, place - firstBet + 1));
  useKeys(Object.fromEntries(keys.map((key, place) => [key, onPick && (() => onPick(place))])));
  return (
    <div class="move-buttons">
      {moves.map(({ kind, amount, allIn }, place) => (
        <button
          key={keys[place]}
          type="button"
          class="big"
          data-tone={tones[place]}
          disabled={!onPick}
          aria-keyshortcuts={keys[place]}
          onClick={() => onPick?.(place)}
        >
          <b>
            {allIn && kind !== "call" ? "All in" : capitalised(kind)}{" "}
            {amount > 0 && <span>{formatBrief(amount, units)}</span>}
          </b>{" "}
          {note && <small>{note(place)}</small>}
        </button>
      ))}
    </div>
  );
}
