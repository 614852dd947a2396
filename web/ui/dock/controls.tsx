/** What lies under any table that you play at: the real one, a retry or a spot. */

import "./dock.css";
import type { ComponentChildren } from "preact";
import type { LogEntry } from "../../../workers/protocol";
import type { Sitter } from "../../data/cast";
import type { Dealer } from "../../game/dealer";
import type { Units } from "../parts/amounts";
import { sentence } from "../parts/wording";
import { BigButton } from "./big-button";
import { YourTurn } from "./your-turn";

export function Rows({
  above,
  children,
}: {
  above: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <>
      <div class="above">{above}</div>
      <div class="buttons">{children}</div>
    </>
  );
}

interface HandOutcomeProps {
  log: LogEntry[];
  cast: Sitter[];
  units: Units;
  /** More lines, after the pots. */
  children?: ComponentChildren;
}

export function HandOutcome({ log, cast, units, children }: HandOutcomeProps) {
  const wins = log.filter((entry) => entry.kind === "win").sort((a, b) => a.pot - b.pot);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="outcome" aria-label="Result" tabIndex={0}>
      {wins.map((win) => (
        <li key={`${win.pot} ${win.player}`}>{sentence(win, log, cast, units)}</li>
      ))}
      {children}
    </ul>
  );
}

export function Shuffling() {
  const message = (
    <p class="waiting" role="status">
      <b>Shuffling up…</b>
      Your hand is on the table in a moment.
    </p>
  );
  return <Rows above={message} />;
}

interface Props {
  dealer: Dealer;
  units: Units;
}

/** Your turn, or why the table has stopped. At any other time it shows its children. */
export function Controls({ dealer, units, children }: Props & { children: ComponentChildren }) {
  const [scene, turn, fault] = [dealer.scene.value, dealer.turn.value, dealer.fault.value];
  if (fault) {
    const message = (
      <p class="waiting warning" role="alert">
        <b>The table has stopped: {fault.message}</b>
        Try again, or reload the page.
      </p>
    );
    return (
      <Rows above={message}>
        <BigButton slot="call" label="Try again" keys={["n"]} onPress={fault.retry} />
      </Rows>
    );
  }
  if (!scene) return <Shuffling />;
  if (turn) return <YourTurn turn={turn} units={units} onAct={(action) => dealer.act(action)} />;
  return <>{children}</>;
}
