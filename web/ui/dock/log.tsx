import "./log.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Frame, LogEntry } from "../../../workers/protocol";
import { reviewAddress } from "../../app/route";
import { CAST, type Sitter } from "../../data/cast";
import type { Scene } from "../../game/dealer";
import { type HandLog, handLog, type TopUp } from "../../game/state";
import { formatAmount, type Units } from "../parts/amounts";
import { CardFace, cardName } from "../parts/card";
import { useStateFor } from "../parts/use-state-for";
import { sentence } from "../parts/wording";
import { describeKnockouts } from "./places";

const HANDS_PER_FRAME = 2;

interface Props {
  scene: Scene | null;
  /** By player, where the table's own are only standing in for them. */
  cast?: Sitter[];
  units: Units;
}

/** A hand with other players than the table's is not stored, so it has no id. */
function presentLog({ table, hand }: Scene, cast: Sitter[] | undefined): HandLog {
  return { ...handLog(table, hand), ...(cast && { cast, id: undefined, topUps: [] }) };
}

/** The entries told so far, each with its sentence. An ante that all pay alike is said once. */
function linesOf({ cast, entries, bigBlind }: HandLog, told: number, present: Units) {
  const units = { ...present, bigBlind };
  const lines = entries
    .slice(0, told)
    .map((entry) => ({ entry, text: sentence(entry, entries, cast, units) }));
  const [first] = entries;
  if (first?.kind !== "ante") return lines;
  const isAlike = (entry: LogEntry) =>
    entry.kind === "ante" && entry.amount === first.amount && !entry.allIn;
  if (!entries.slice(0, cast.length).every(isAlike)) return lines;
  const text = `Everyone posts the ante, ${formatAmount(first.amount, units)}`;
  return [{ entry: first, text }, ...lines.slice(cast.length)];
}

function describeTopUp({ id, chips, isRebuy }: TopUp, units: Units): string {
  const s = id === "you" ? "" : "s";
  const verb = isRebuy ? `rebuy${s} for` : `top${s} up`;
  return `${CAST[id].name} ${verb} ${formatAmount(chips, units)}`;
}

function Hand({
  log,
  told = log.entries.length,
  units,
}: {
  log: HandLog;
  told?: number;
  units: Units;
}) {
  const { id, number, entries, out, topUps, bigBlind } = log;
  const isAllTold = told === entries.length;
  return (
    <section>
      <h3>Hand {number}</h3>
      {id && isAllTold && (
        <a class="quiet" href={reviewAddress(id)} aria-label={`Review hand ${number}`}>
          Review
        </a>
      )}
      <ol>
        {linesOf(log, told, units).map(({ entry, text }, index) => (
          <li key={index} data-kind={entry.kind}>
            <span>{text}</span>
            {"cards" in entry && entry.cards.map((card) => <CardFace key={card} card={card} />)}
          </li>
        ))}
        {isAllTold &&
          describeKnockouts(out).map((line) => (
            <li key={line} class="warning">
              {line}
            </li>
          ))}
        {isAllTold &&
          topUps.map((topUp) => (
            <li key={topUp.id}>{describeTopUp(topUp, { ...units, bigBlind })}</li>
          ))}
      </ol>
    </section>
  );
}

/** Drawn once, and not again with each frame of the present hand. */
function EarlierHand({ log, units }: { log: HandLog; units: Units }) {
  return useMemo(() => <Hand log={log} units={units} />, [log, units.unit]);
}

/** Twenty hands at once would hold up a slow phone, so the older ones follow frame by frame. */
function useLatestFirst(logs: HandLog[], tableId: string | undefined): HandLog[] {
  const [hands, setHands] = useStateFor(tableId, HANDS_PER_FRAME);
  useEffect(() => {
    if (hands < logs.length) setHands(hands + HANDS_PER_FRAME);
  });
  return logs.slice(-hands);
}

/** The latest hands in words, as far as the table has shown them. */
export function Log({ scene, cast, earlier, units }: Props & { earlier: HandLog[] }) {
  const list = useRef<HTMLElement>(null);
  // A narrow screen hides the log, and would draw twenty hands for nothing at each change of table.
  const [isInView, setInView] = useState(true);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setInView(entry?.contentRect.width !== 0));
    observer.observe(list.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const shown = useLatestFirst(
    earlier.filter(({ number }) => isInView && number !== scene?.table.handNumber),
    scene?.table.id,
  );
  useLayoutEffect(() => {
    if (!isInView) return;
    const scrollToEnd = requestAnimationFrame(() =>
      list.current?.scrollTo(0, list.current.scrollHeight),
    );
    return () => cancelAnimationFrame(scrollToEnd);
  }, [scene, shown.length, isInView]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="log" ref={list} aria-label="Hand log" tabIndex={0}>
      {shown.map((log) => (
        <EarlierHand key={log.number} log={log} units={units} />
      ))}
      {scene && isInView && (
        <Hand log={presentLog(scene, cast)} told={scene.frame.told} units={units} />
      )}
      {!scene && <p>Each action is listed here once the cards are dealt.</p>}
    </section>
  );
}

/** Reads each new action out to screen readers. */
export function Announcer({ scene, cast, units }: Props) {
  const lines = scene ? spokenLines(presentLog(scene, cast), scene.frame, units) : [];
  return (
    <div class="unseen" role="log" aria-label="Announcements">
      {lines.map((line, index) => (
        <p key={`${scene?.table.handNumber} ${index} ${line}`}>{line}</p>
      ))}
    </div>
  );
}

function spokenLines(log: HandLog, frame: Frame, units: Units): string[] {
  const { number, cast, out } = log;
  const yours = frame.players[cast.indexOf("you")]?.cards ?? [];
  const told = linesOf(log, frame.told, units).map(({ entry, text }) =>
    [text, ...("cards" in entry ? entry.cards.map(cardName) : [])].join(", "),
  );
  const waits = frame.actor === cast.indexOf("you") ? ["Action is on you"] : [];
  return [
    `Hand ${number}. You hold the ${yours.map(cardName).join(" and the ")}`,
    ...told,
    ...(frame.cause === "award" ? describeKnockouts(out) : []),
    ...waits,
  ];
}
