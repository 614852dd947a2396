import type { LogEntry, Move } from "../../../workers/protocol";
import { characterOf, type Sitter } from "../../data/cast";
import { formatAmount, formatBrief, type Units } from "./amounts";
import { handNameWithArticle } from "./hand-names";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const grouped = new Intl.NumberFormat("en");

export function counted(count: number, noun: string): string {
  return `${grouped.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** As short as a seat needs it. */
export function moveLabel({ kind, amount, allIn }: Move, units: Units): string {
  if (allIn) return "All in";
  const hasAmount = kind === "call" || kind === "bet" || kind === "raise";
  return capitalised(hasAmount ? `${kind} ${formatBrief(amount, units)}` : kind);
}

function potName(pot: number, log: LogEntry[]): string {
  if (pot > 0) return `side pot ${pot}`;
  return log.some((entry) => entry.kind === "win" && entry.pot > 0) ? "the main pot" : "the pot";
}

/** The verb, and what follows it. */
function predicate(
  entry: Exclude<LogEntry, { kind: "board" }>,
  log: LogEntry[],
  units: Units,
): string[] {
  if (entry.kind === "muck") return ["muck"];
  if (entry.kind === "show") return ["show", handNameWithArticle(entry.hand)];
  const amount = formatAmount(entry.amount, units);
  switch (entry.kind) {
    case "fold":
    case "check":
      return [entry.kind];
    case "call":
    case "bet":
      return [entry.kind, amount];
    case "raise":
      return ["raise", `to ${amount}`];
    case "return":
      return ["take", `back ${amount}`];
    case "win": {
      const shares = log
        .filter((other) => other.kind === "win")
        .filter(({ pot }) => pot === entry.pot);
      const size = shares.reduce((sum, share) => sum + share.amount, 0);
      const part = shares.length > 1 ? `${amount} of ` : "";
      const how = entry.hand ? ` with ${handNameWithArticle(entry.hand)}` : "";
      return ["win", `${part}${potName(entry.pot, log)} (${formatAmount(size, units)})${how}`];
    }
    case "post":
      return ["post", amount];
    default:
      return ["post", `the ${entry.kind}, ${amount}`];
  }
}

/** One entry of `log` in words, without its cards. `cast` is by player. */
export function sentence(entry: LogEntry, log: LogEntry[], cast: Sitter[], units: Units): string {
  if (entry.kind === "board") return capitalised(entry.street);
  const id = cast[entry.player] as Sitter;
  const [verb, ...rest] = predicate(entry, log, units);
  const words = [characterOf(id).name, id === "you" ? verb : `${verb}s`, ...rest].join(" ");
  return "allIn" in entry && entry.allIn ? `${words}, all in` : words;
}

export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}
