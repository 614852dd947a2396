/** Where a hand stands: on the felt, and in words. */

import type { Frame, HandView, LogEntry } from "../../../workers/protocol";
import type { Sitter } from "../../data/cast";
import { bySeat, seatingFrom } from "../../game/seating";
import { Felt } from "../../ui/felt/felt";
import type { Units } from "../../ui/parts/amounts";
import { capitalised, sentence } from "../../ui/parts/wording";

const TOLD = ["fold", "check", "call", "bet", "raise", "straddle"];

interface Props {
  view: HandView;
  you: number;
  /** By player. */
  cast: Sitter[];
  units: Units;
}

export function inBigBlinds({ hand }: HandView): Units {
  return { unit: "big-blinds", bigBlind: hand.setup.bigBlind };
}

export function byPosition({ positions }: HandView, you: number): Sitter[] {
  return positions.map((name, player) => (player === you ? "you" : { name }));
}

/** It shows the last frame, unless given another. */
export function Table({
  view,
  you,
  cast,
  units,
  frame = view.frames.at(-1) as Frame,
}: Props & { frame?: Frame }) {
  const seating = seatingFrom(you, cast.length);
  const picture = { frame, seating, positions: view.positions };
  return <Felt cast={bySeat(cast, seating)} picture={picture} units={units} />;
}

/** The betting on each street, without the players who only folded. */
export function streetsOf(log: LogEntry[], cast: Sitter[], units: Units) {
  const streets = [{ name: "Preflop", moves: [] as string[] }];
  const entered = new Set<number>();
  for (const entry of log) {
    if (entry.kind === "board") streets.push({ name: capitalised(entry.street), moves: [] });
    else if (TOLD.includes(entry.kind) && (entry.kind !== "fold" || entered.has(entry.player))) {
      entered.add(entry.player);
      streets.at(-1)?.moves.push(sentence(entry, log, cast, units));
    }
  }
  return streets;
}

export function ActionSoFar({ view, cast, units }: Omit<Props, "you">) {
  return (
    <dl class="train-action-so-far">
      {streetsOf(view.log, cast, units).map(({ name, moves }, street) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{moves.join(". ") || (street ? "You are first to act" : "Nobody has entered")}.</dd>
        </div>
      ))}
    </dl>
  );
}
