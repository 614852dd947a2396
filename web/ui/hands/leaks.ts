/** Leaks in words and in addresses. */

import type { Fault, Situation, Street } from "../../../workers/protocol";
import { FREQUENCY_NAMES, type Frequency, frequencyLeakKey } from "../../data/ledger/frequencies";
import type { ActionKind, Seat } from "../../data/ledger/graded";
import { type Leak, leakKey } from "../../data/ledger/leaks";
import { capitalised } from "../parts/wording";

type PlainFault = Exclude<Fault, "size" | "unadjusted">;
type Names = Record<PlainFault, string> & { bet: string; where: string };

/** `bet` is the verb for a wrong size, and `where` places a missed adjustment. */
const BEFORE_THE_FLOP: Partial<Record<Situation, Names>> = {
  "first-in": {
    folded: "Opens too tight",
    called: "Limps hands that should fold",
    passive: "Limps hands that should raise",
    aggressive: "Opens too wide",
    bet: "Opens",
    where: "when first in",
  },
  limped: {
    folded: "Folds too much against limpers",
    called: "Limps behind too wide",
    passive: "Raises limpers too seldom",
    aggressive: "Raises limpers too wide",
    bet: "Raises limpers",
    where: "against limpers",
  },
  "vs-raise": {
    folded: "Folds too much to raises",
    called: "Calls raises too wide",
    passive: "Calls with hands that should three-bet",
    aggressive: "Three-bets too wide",
    bet: "Three-bets",
    where: "facing a raise before the flop",
  },
  "vs-reraise": {
    folded: "Folds too much to re-raises",
    called: "Calls re-raises too wide",
    passive: "Calls re-raises with hands that should raise again",
    aggressive: "Four-bets too wide",
    bet: "Four-bets",
    where: "facing a re-raise",
  },
};

function afterTheFlop(street: Street): Partial<Record<Situation, Names>> {
  const unbet = (role: string): Names => ({
    folded: `Folds when checking is free on the ${street}`,
    called: `Checks the ${street} too much ${role}`,
    passive: `Misses ${street} bets ${role}`,
    aggressive: `Bets the ${street} with hands that should check, ${role}`,
    bet: `Bets the ${street}, ${role},`,
    where: `on the ${street}, ${role}`,
  });
  const facing = (bet: string, raise: string): Names => ({
    folded: `Folds too much to ${street} ${bet}s`,
    called: `Calls ${street} ${bet}s too light`,
    passive: `Calls ${street} ${bet}s with hands that should ${raise}`,
    aggressive: `${capitalised(raise)}s ${street} ${bet}s with the wrong hands`,
    bet: `${capitalised(raise)}s ${street} ${bet}s`,
    where: `facing a ${street} ${bet}`,
  });
  return {
    initiative: unbet("as the aggressor"),
    "no-bet": unbet("without the initiative"),
    "vs-bet": facing("bet", "raise"),
    "vs-raise": facing("raise", "re-raise"),
  };
}

const SEAT_NAMES: Record<Seat, string> = {
  early: "from early seats",
  late: "from late seats",
  sb: "from the small blind",
  bb: "from the big blind",
};
const ADJUSTMENTS: Record<ActionKind, string> = {
  fold: "fold",
  call: "check or call",
  raise: "bet or raise",
};

/** The leak of doing it too often, that of doing it too seldom, and what is counted. */
const FREQUENCY_WORDS: Record<Frequency, [often: string, seldom: string, counted: string]> = {
  "fold-early": [
    "Plays too few hands from early seats",
    "Plays too many hands from early seats",
    "folded first in",
  ],
  "fold-late": [
    "Steals too seldom from late seats",
    "Plays too many hands from late seats",
    "folded first in",
  ],
  limp: ["Limps too often", "Limps too seldom", "limped"],
  "fold-big-blind": [
    "Folds the big blind too often",
    "Defends the big blind too often",
    "folded to a raise",
  ],
  "call-raise": ["Cold-calls raises too often", "Cold-calls raises too seldom", "called"],
  "three-bet": ["Three-bets too often", "Three-bets too seldom", "re-raised"],
  "fold-to-reraise": ["Folds too often to re-raises", "Folds too seldom to re-raises", "folded"],
  "c-bet": ["Makes too many continuation bets", "Makes too few continuation bets", "bet the flop"],
  "fold-to-c-bet": [
    "Folds too often to continuation bets",
    "Folds too seldom to continuation bets",
    "folded",
  ],
  barrel: ["Keeps betting the turn too often", "Gives up on the turn too often", "bet again"],
  "fold-turn": ["Folds too often to turn bets", "Folds too seldom to turn bets", "folded"],
  "fold-river": ["Folds too often to river bets", "Folds too seldom to river bets", "folded"],
  "raise-bet": [
    "Raises too often after the flop",
    "Raises too seldom after the flop",
    "raised a bet",
  ],
  bluff: ["Bluffs too often", "Bluffs too seldom", "bet a weak hand on the turn or river"],
  "value-bet": [
    "Checks too few strong hands on the river",
    "Bets the river for value too seldom",
    "bet a strong hand",
  ],
};

/** Addresses of version 0.1.0 had these words, as in `leak=folded:River, facing a bet`. */
const RELEASED_STREETS: Record<Street, string> = {
  preflop: "Preflop",
  flop: "Flop",
  turn: "Turn",
  river: "River",
};
const RELEASED_SITUATIONS: Partial<Record<Situation, string>> = {
  "first-in": "first in",
  limped: "against limpers",
  initiative: "with the initiative",
  "no-bet": "with no bet yet",
  "vs-bet": "facing a bet",
  "vs-raise": "facing a raise",
  "vs-reraise": "facing a re-raise",
};

function entriesOf<Key extends string, Value>(record: Partial<Record<Key, Value>>) {
  return Object.entries(record) as [Key, Value][];
}

function releasedKey({ fault, street, situation }: Leak): string {
  return `${fault}:${RELEASED_STREETS[street]}, ${RELEASED_SITUATIONS[situation]}`;
}

type Named = [leak: Pick<Leak, "fault" | "detail">, name: string];

function faultsNamed({ bet, where, ...plain }: Names): Named[] {
  return [
    ...entriesOf(plain).flatMap(([fault, name]): Named[] => [
      [{ fault }, name],
      ...entriesOf(SEAT_NAMES).map(
        ([detail, seat]): Named => [{ fault, detail }, `${name} ${seat}`],
      ),
    ]),
    [{ fault: "size" }, `${bet} for the wrong size`],
    [{ fault: "unadjusted" }, `Misses adjustments ${where}`],
    ...(["large", "small"] as const).flatMap((detail): Named[] => [
      [{ fault: "size", detail }, `${bet} too ${detail}`],
      [
        { fault: "unadjusted", detail },
        `Misses an adjustment ${where}: a ${detail === "large" ? "smaller" : "larger"} size`,
      ],
    ]),
    ...entriesOf(ADJUSTMENTS).map(
      ([detail, action]): Named => [
        { fault: "unadjusted", detail },
        `Misses an adjustment ${where}: ${action} more`,
      ],
    ),
  ];
}

const LEAKS = entriesOf(RELEASED_STREETS).flatMap(([street]) =>
  entriesOf(street === "preflop" ? BEFORE_THE_FLOP : afterTheFlop(street)).flatMap(
    ([situation, names]) =>
      faultsNamed(names).map(([leak, name]) => ({ ...leak, street, situation, name })),
  ),
);
const NAMES = new Map([
  ...LEAKS.map((leak) => [leakKey(leak), leak.name] as const),
  ...FREQUENCY_NAMES.flatMap((frequency) =>
    (["often", "seldom"] as const).map(
      (direction, n) =>
        [frequencyLeakKey(direction, frequency), FREQUENCY_WORDS[frequency][n]] as const,
    ),
  ),
]);
const RELEASED_KEYS = new Map(
  LEAKS.filter(({ detail }) => !detail).map((leak) => [releasedKey(leak), leakKey(leak)]),
);

/** The key of the leak that an address names. One that names none is kept, and matches no hand. */
export function leakIn(query: URLSearchParams): string | null {
  const named = query.get("leak");
  return named && (RELEASED_KEYS.get(named) ?? named);
}

/** Such as "Opens too wide from early seats". */
export function describeLeak(key: string): string {
  return NAMES.get(key) ?? `Unknown leak: ${key}`;
}

/** What follows "You", as in "You folded to a raise". */
export function describeCounted(frequency: Frequency): string {
  return FREQUENCY_WORDS[frequency][2];
}
