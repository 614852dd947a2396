import "./tables.css";
import "../../ui/coach/report.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Frame } from "../../../workers/protocol";
import { preferences } from "../../app/preferences";
import type { Sitter } from "../../data/cast";
import { pauseBefore } from "../../game/pace";
import { bySeat, seatingFrom } from "../../game/seating";
import { AgainButton } from "../../ui/dock/again-button";
import { HandOutcome } from "../../ui/dock/controls";
import { MoveButtons } from "../../ui/dock/move-buttons";
import { Felt } from "../../ui/felt/felt";
import type { SolveSpot } from "../../ui/lab/solve-spot";
import { frequency } from "../../ui/parts/figures";
import { tonesOf } from "../../ui/parts/hand-grid";
import { Icon } from "../../ui/parts/icon";
import { useKeys } from "../../ui/parts/keys";
import { useSteadyReply } from "../../ui/parts/use-reply";
import { type Attempt, attemptFrom, draw, recordOf } from "./attempt";
import { type Place, placeOf } from "./place";
import type { Point } from "./point";
import { describeError, describeWait } from "./status";
import { useLegs } from "./use-legs";
import { briefMove, STREET_NAMES, unitsOf, value } from "./wording";

interface Choice {
  point: Point;
  chosen: number;
}

interface Props {
  pool: Pick<Pool, "ask" | "run">;
  spot: SolveSpot;
  onLeave: () => void;
}

function Feedback({
  choice: { point, chosen },
  holding,
  spot,
}: {
  choice: Choice;
  holding: number;
  spot: SolveSpot;
}) {
  const { moves, pot } = point.node;
  const [units, tones] = [unitsOf(spot), tonesOf(moves)];
  const values = point.values.map((row) => row[holding] as number);
  const loss = Math.max(...values) - (values[chosen] as number);
  const isWithinError =
    loss <= pot * Math.max(point.street.error + point.street.exploitability, 0.005);
  return (
    <section>
      <h3>
        {STREET_NAMES[point.street.table.board.length - 3]}:{" "}
        {moves[chosen] && briefMove(moves[chosen], units).toLowerCase()}{" "}
        <small>
          {isWithinError
            ? "loses nothing that the solve can tell"
            : `gives up ${value(loss, units)} bb`}
        </small>
      </h3>
      <table>
        <tbody>
          {moves.map((move, at) => (
            <tr key={at} aria-current={at === chosen}>
              <th scope="row">
                <i data-tone={tones[at]} /> {briefMove(move, units)}
              </th>
              <td>{frequency(point.strategy[at]?.[holding] ?? 0)}</td>
              <td>{value(values[at], units)} bb</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Hand({
  pool,
  spot,
  from,
  onAgain,
}: Omit<Props, "onLeave"> & { from: Place; onAgain: () => void }) {
  const [attempt, setAttempt] = useState<Attempt>(() => attemptFrom(from));
  const [choices, setChoices] = useState<Choice[]>([]);
  const { you, held, runout, path } = attempt;
  const walked = useMemo(() => ({ ...spot, path, depth: path.length }), [path]);
  const { legs, error } = useLegs(pool, walked, path.length > from.path.length ? held : undefined);
  const point = useMemo(() => legs && placeOf(walked, legs).point, [legs, walked]);
  const { value: view, isStale } = useSteadyReply(
    (signal) =>
      pool.ask(
        { op: "view", hand: recordOf(spot.table, attempt), viewer: you },
        { priority: "tap", signal },
      ),
    [attempt],
  );
  const step = (to: string | undefined) => to && setAttempt({ ...attempt, path: [...path, to] });
  const { player, end, actions = [], moves = [] } = point?.node ?? {};
  useEffect(() => {
    if (!point || player === you) return;
    if (end === "card") return void step(runout[point.street.table.board.length]);
    if (player === null) return;
    const action = actions[draw(point.strategy.map((row) => row[held[you ? 0 : 1]] as number))];
    const timer = setTimeout(
      () => step(action ?? "cc"),
      pauseBefore("bot", preferences.value.pace),
    );
    return () => clearTimeout(timer);
  }, [attempt, Boolean(point)]);
  const act = (chosen: number) => {
    if (point) setChoices([{ point, chosen }, ...choices]);
    step(actions[chosen]);
  };

  const [units, seating] = [unitsOf(spot), seatingFrom(you, 2)];
  const cast = spot.positions.map((name, each): Sitter => (each === you ? "you" : { name }));
  const picture = view && {
    frame: view.frames.at(-1) as Frame,
    seating,
    positions: spot.positions,
  };
  return (
    <>
      <div class="solve-bench">
        <Felt cast={bySeat(cast, seating)} picture={picture ?? null} units={units} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="solve-figures" aria-label="Your decisions" aria-live="polite" tabIndex={0}>
          {view?.result && <HandOutcome log={view.log} cast={cast} units={units} />}
          {choices.map((choice, at) => (
            <Feedback key={choices.length - at} choice={choice} holding={held[you]} spot={spot} />
          ))}
          <p class="aside">
            Both hands come from the ranges, and your opponent plays the solve, with your locks.
            Nothing here counts.
          </p>
        </section>
      </div>
      <section class="dock" aria-label="Your actions">
        {view?.result ? (
          <div class="buttons even">
            <AgainButton onPress={onAgain} />
          </div>
        ) : player === you && !isStale ? (
          <MoveButtons moves={moves} units={units} onPick={act} />
        ) : (
          <p class={error ? "waiting warning" : "waiting"} role="status">
            {error ? describeError(error) : point ? "Your opponent is to act." : describeWait()}
          </p>
        )}
      </section>
    </>
  );
}

/** Plays on from the point that the spot's path has got to. */
export function PlayOut({ pool, spot, onLeave }: Props) {
  const [number, setNumber] = useState(1);
  const [from, setFrom] = useState<Place>();
  const again = () => setNumber(number + 1);
  useKeys({ escape: onLeave });
  return (
    <main class="solve playing">
      <header class="top-bar">
        <button type="button" class="quiet" title="Key Escape" onClick={onLeave}>
          <Icon name="left" /> Solve
        </button>
        <h2>Hand {number}</h2>
        <button type="button" class="quiet" onClick={again}>
          <Icon name="again" /> Redeal
        </button>
      </header>
      {from ? (
        <Hand key={number} pool={pool} spot={spot} from={from} onAgain={again} />
      ) : (
        <Start pool={pool} spot={spot} onFound={setFrom} />
      )}
    </main>
  );
}

function Start({
  pool,
  spot,
  onFound,
}: Omit<Props, "onLeave"> & { onFound: (place: Place) => void }) {
  const { legs, error } = useLegs(pool, spot);
  useEffect(() => legs && onFound(placeOf(spot, legs)), [legs]);
  return (
    <p class={error ? "note warning" : "note"} role="status">
      {error ? describeError(error) : describeWait()}
    </p>
  );
}
