import { DIFFICULTIES, SEAT_RANGE } from "../data/table";
import { PACES, type Pace } from "../game/pace";
import type { Practice } from "../game/room";
import { DEFAULT_RULES } from "../game/state";

const MOST_WORKERS = 16;
const MOST_SEED = 2 ** 32 - 1;
const LONGEST_QUOTE = 24;

export interface Query {
  practice: Practice | null;
  pace: Pace | undefined;
  engine: "python" | "fallback" | undefined;
  workers: number | undefined;
  /** One sentence for each value that was ignored. */
  problems: string[];
}

export function parseQuery(search: string): Query {
  const parameters = new URLSearchParams(search);
  const problems: string[] = [];

  function read<T>(name: string, wanted: string, parse: (text: string) => T | undefined) {
    const text = parameters.get(name);
    if (text === null) return undefined;
    const value = parse(text.trim().toLowerCase());
    if (value === undefined) {
      const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
      problems.push(`Ignored “${name}=${quote}” in the address: ${name} must be ${wanted}.`);
    }
    return value;
  }
  const whole = (name: string, least: number, most: number) =>
    read(name, `a whole number from ${least} to ${most}`, (text) =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
        ? Number(text)
        : undefined,
    );
  const oneOf = <T extends string>(name: string, options: readonly T[]) =>
    read(name, `one of ${options.join(", ")}`, (text) => options.find((option) => option === text));

  const seats = whole("seats", ...SEAT_RANGE);
  const difficulty = oneOf("difficulty", DIFFICULTIES);
  const seed = whole("seed", 0, MOST_SEED) ?? null;
  const rules = {
    ...DEFAULT_RULES,
    seats: seats ?? DEFAULT_RULES.seats,
    difficulty: difficulty ?? DEFAULT_RULES.difficulty,
  };
  const address = `seats=${rules.seats}&difficulty=${rules.difficulty}&seed=${seed ?? ""}`;
  return {
    practice: (seats ?? difficulty ?? seed) === null ? null : { address, rules, seed },
    pace: oneOf("pace", PACES),
    engine: oneOf("engine", ["python", "fallback"] as const),
    workers: whole("workers", 1, MOST_WORKERS),
    problems,
  };
}

/** Keeps a reload from opening the practice table again once you have left it. */
export function dropPracticeFromAddress(): void {
  const address = new URL(location.href);
  for (const name of ["seats", "difficulty", "seed"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}
