import type { Action, RaiseBar, Turn } from "../../../workers/protocol";
import { formatAmount, formatNumber, parseAmount, type Typed, type Units } from "../parts/amounts";
import { useStateFor } from "../parts/use-state-for";
import { capitalised } from "../parts/wording";
import { BigButton } from "./big-button";
import { Sizer } from "./sizer";

interface Props {
  turn: Turn;
  units: Units;
  /** Such as "Sage’s", where you act for another player. */
  whose?: string;
  onAct: (action: Action) => void;
}

const RAISE_BARS: Record<RaiseBar, [lesson: string, words: string]> = {
  cap: ["structures", "Capped: a fixed-limit round stops at four bets"],
  "short all-in": ["raising", "A short all-in does not let you raise again"],
};

function raiseLabel(turn: Turn, chips: number | null): string {
  if (chips === turn.allInTo) return "All in";
  return turn.verb === "bet" ? "Bet" : "Raise to";
}

/** A size is chips that were chosen, or text that was typed. */
function readSize(size: number | string, range: [number, number], units: Units): Typed {
  return typeof size === "number" ? { chips: size } : parseAmount(size, range, units);
}

function describeOptions({ raiseTo, raiseBarredBy, verb }: Turn, units: Units, whose: string) {
  if (raiseBarredBy) {
    const [lesson, words] = RAISE_BARS[raiseBarredBy];
    return (
      <>
        {whose} turn · <a href={`#/learn/${lesson}`}>{words}</a>
      </>
    );
  }
  if (!raiseTo || raiseTo[0] === raiseTo[1]) return `${whose} turn`;
  return (
    <>
      {whose} turn ·{" "}
      <a href="#/learn/raising">
        {capitalised(verb)} from {formatNumber(raiseTo[0], units)} to{" "}
        {formatAmount(raiseTo[1], units)}
      </a>
    </>
  );
}

/** The second preset, so that a usual bet takes one tap. The largest is never chosen for you. */
function usualSize({ presets, raiseTo }: Turn): number | string {
  const [first, second] = presets.slice(0, -1);
  return (second ?? first)?.to ?? raiseTo?.[0] ?? "";
}

export function YourTurn({ turn, units, whose = "Your", onAct }: Props) {
  const { call, raiseTo } = turn;
  const [size, setSize] = useStateFor(turn, usualSize(turn));
  const [isAsking, setAsking] = useStateFor(turn, false);
  const typed = raiseTo && readSize(size, raiseTo, units);
  const chips = typed && "chips" in typed ? typed.chips : null;
  const problem = typed && "problem" in typed ? typed.problem : null;
  const warning = problem ?? (isAsking ? "Checking is free. Fold anyway?" : null);
  const raise = chips === null ? undefined : () => onAct(`cbr ${chips}`);
  const price = `${turn.callIsAllIn ? "all in ·" : "needs"} ${Math.round(100 * turn.price)}%`;

  return (
    <>
      <div class="above">
        <p id="dock-note" class={warning ? "note warning" : "note"} role="status">
          {warning ?? describeOptions(turn, units, whose)}
        </p>
        {raiseTo && raiseTo[0] < raiseTo[1] && (
          <Sizer
            turn={turn}
            range={raiseTo}
            units={units}
            text={typeof size === "string" ? size : formatNumber(size, units)}
            chips={chips}
            onSize={setSize}
            onSubmit={() => raise?.()}
          />
        )}
      </div>
      <div class="buttons">
        <BigButton
          slot="fold"
          label={isAsking ? "Fold anyway" : "Fold"}
          keys={["f"]}
          onPress={() => (call === 0 && !isAsking ? setAsking(true) : onAct("f"))}
        />
        <BigButton
          slot="call"
          label={call ? `Call ${formatAmount(call, units)}` : "Check"}
          detail={call ? price : undefined}
          keys={["c"]}
          onPress={() => onAct("cc")}
        />
        {raiseTo && (
          <BigButton
            slot="raise"
            label={raiseLabel(turn, chips)}
            detail={chips === null ? "…" : formatAmount(chips, units)}
            keys={["r", "b"]}
            onPress={raise}
          />
        )}
      </div>
    </>
  );
}
