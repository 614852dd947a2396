import { expect, test } from "vitest";
import { instancesOf } from "../../web/data/ledger/blocks";
import type { ActionKind, Reviewed } from "../../web/data/ledger/graded";
import { leaksOf } from "../../web/screens/stats/figures";
import { frequencyLeaksOf } from "../../web/screens/stats/frequency-leaks";
import { select } from "../../web/ui/hands/filters";
import { describeLeak } from "../../web/ui/hands/leaks";
import type { Position } from "../../workers/protocol";
import { decision, rowsWith } from "./decisions";

type Spot = Parameters<typeof decision>[0];

function oversized(): Reviewed {
  const { at, review } = decision("turn:initiative", "raise", {
    fault: "size",
    lossBb: 1,
    best: 3,
  });
  const move = { kind: "bet", amount: 3, allIn: false } as const;
  return { at, review: { ...review, options: [...review.options, { move, ev: 6, usual: 0 }] } };
}

test.each<[string, Position, Reviewed]>([
  [
    "Opens too wide from early seats",
    "utg",
    decision("preflop:first-in", "raise", { fault: "aggressive", best: 0 }),
  ],
  [
    "Folds too much to raises from the big blind",
    "bb",
    decision("preflop:vs-raise", "fold", { fault: "folded" }),
  ],
  [
    "Calls river bets too light",
    "co",
    decision("river:vs-bet", "call", { fault: "called", best: 0 }),
  ],
  ["Bets the turn, as the aggressor, too large", "co", oversized()],
  [
    "Misses an adjustment facing a river bet: check or call more",
    "co",
    decision("river:vs-bet", "fold", { fault: "unadjusted", sound: 0 }),
  ],
])("a leak is called %j, and its address without the detail finds it", (name, position, faulty) => {
  const rows = rowsWith([[{ ...faulty, review: { ...faulty.review, lossBb: 1 } }], []], position);
  const [key] = leaksOf(rows).map(({ leak }) => leak) as [string];
  expect(describeLeak(key)).toBe(name);
  const leak = key.split(":").slice(0, 3).join(":");
  expect(select(rows, new URLSearchParams({ leak }))).toEqual([rows[0]]);
});

/** Park and Miller's generator. */
function randomFrom(seed: number): () => number {
  let state = 48_271 * (seed + 1);
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Chances of folding, calling and raising: mostly pure or nearly so, as a solve's are. */
const FACING = [
  [1, 0, 0],
  [0.98, 0.02, 0],
  [0.5, 0.4, 0.1],
  [0, 1, 0],
  [0, 0.7, 0.3],
  [0.02, 0.9, 0.08],
];
const UNBET = [
  [0, 1, 0],
  [0, 0.97, 0.03],
  [0, 0.6, 0.4],
  [0, 0.1, 0.9],
];
const LINES: Spot[][] = [
  ["preflop:vs-raise", "flop:vs-bet", "turn:vs-bet", "river:vs-bet"],
  ["preflop:first-in", "preflop:vs-reraise", "flop:initiative", "turn:initiative", "river:no-bet"],
];

type Habit = (spot: Spot, drawn: ActionKind, isWeak: boolean) => ActionKind;

/** Hands of a player who draws each action from sound play's mix, and then follows a habit. */
function played(hands: number, seed: number, habit: Habit = (_, drawn) => drawn) {
  const random = randomFrom(seed);
  const oneOf = <T>(list: T[]) => list[Math.floor(random() * list.length)] as T;
  const decide = (spot: Spot) => {
    const usual = oneOf(/initiative|no-bet/.test(spot) ? UNBET : FACING) as [
      number,
      number,
      number,
    ];
    const [draw, check] = [random(), oneOf([1, 5, 9])];
    const drawn = draw < usual[0] ? "fold" : draw < usual[0] + usual[1] ? "call" : "raise";
    return decision(spot, habit(spot, drawn, check === 1), { usual, evs: [0, check, check] });
  };
  return rowsWith(
    Array.from({ length: hands }, () => oneOf(LINES).map(decide)),
    "bb",
  );
}

test("a player who mixes as sound play does is hardly ever told of a frequency leak", () => {
  const alarms = Array.from({ length: 80 }, (_, seed) =>
    frequencyLeaksOf(played([20, 40, 80, 160][seed % 4] as number, seed)),
  ).filter((leaks) => leaks.length > 0);
  expect(alarms.length).toBeLessThanOrEqual(1);
});

test.each<[string, string, Habit]>([
  [
    "Bluffs too seldom",
    "seldom:bluff",
    (spot, drawn, isWeak) => (isWeak && spot === "river:no-bet" ? "call" : drawn),
  ],
  [
    "Folds too often to continuation bets",
    "often:fold-to-c-bet",
    (spot, drawn, isWeak) =>
      isWeak && spot === "flop:vs-bet" && drawn === "call" ? "fold" : drawn,
  ],
  [
    "Folds the big blind too often",
    "often:fold-big-blind",
    (spot, drawn, isWeak) =>
      isWeak && spot === "preflop:vs-raise" && drawn === "call" ? "fold" : drawn,
  ],
])("%j is found in enough hands, alone, and leads to its decisions", (name, key, habit) => {
  const rows = played(1000, 1, habit);
  expect(frequencyLeaksOf(rows).map((leak) => `${leak.direction}:${leak.frequency}`)).toEqual([
    key,
  ]);
  expect(frequencyLeaksOf(rows.slice(0, 15))).toEqual([]);
  expect(describeLeak(key)).toBe(name);
  const listed = select(rows, new URLSearchParams({ leak: key }));
  expect(listed.length).toBeGreaterThan(20);
  expect(listed.length).toBeLessThan(rows.length / 2);
});

test("a few slips where sound play never mixes are no habit", () => {
  const folds = Array(5).fill([decision("river:vs-bet", "fold")]);
  const calls = Array(20).fill([decision("river:vs-bet", "call")]);
  expect(frequencyLeaksOf(rowsWith([...folds, ...calls]))).toEqual([]);
});

test.each([
  ["a solved decision", {}, 1],
  ["following an adjustment", { best: 0, sound: 1 }, 0],
  ["a decision that was not solved", { method: "lookahead" as const }, 0],
])("%s counts towards frequencies or not", (_, changes, count) => {
  const rows = rowsWith([[decision("river:vs-bet", "fold", changes)]]);
  expect(rows.flatMap(({ block }) => instancesOf(block, "often:fold-river"))).toHaveLength(count);
});
