import { expect, test } from "vitest";
import { answer } from "../../ts_fallback/service";
import { isTournamentHand } from "../../web/data/finished-hand";
import { countInHud, emptySeats, writeSeats } from "../../web/data/ledger/seats";
import { readRecord, versioned } from "../../web/data/storage/formats";
import type { TableRules } from "../../web/data/table";
import { eventOf } from "../../web/data/transfer/event";
import { below, wordsFor } from "../../web/game/chance";
import {
  blindsOf,
  DEFAULT_RULES,
  dealRequest,
  finishedHand,
  openTable,
  shortfall,
  withHand,
  withNewHand,
  yourPlace,
} from "../../web/game/state";
import { scheduleAt, withFinishes } from "../../web/game/tournament";
import { describeFinish, describeKnockouts, listKnockouts } from "../../web/ui/dock/places";

const BIG_BLINDS = [1, 10, 100].flatMap((times) =>
  [20, 30, 40, 60, 100, 150].map((big) => big * times),
);
const ANTES = [{}, { ante: 2 }, { bigBlindAnte: 20 }];
const STRUCTURES = ["no-limit", "no-limit", "pot-limit", "fixed-limit"] as const;

function rulesFor(seats: number, stakes = {}): TableRules {
  return {
    ...DEFAULT_RULES,
    seats,
    depth: 25,
    stakes: { ...DEFAULT_RULES.stakes, smallBlind: 10, bigBlind: 20, ...stakes },
    tournament: { handsPerLevel: 3 },
  };
}

function ask(request: object) {
  const { reply, error } = JSON.parse(answer(JSON.stringify(request)));
  if (error) throw new Error(error.message);
  return reply;
}

/** Each hand of a table, as dealt and as finished. You play timidly, and so tend to last. */
async function* hands(rules: TableRules, seed: number) {
  const words = wordsFor(seed);
  let table = openTable(rules, seed);
  for (;;) {
    const schedule = await scheduleAt(ask, rules, table.handNumber + 1);
    const request = dealRequest(table, schedule);
    let hand = await withFinishes(ask, rules, { ...ask(request), schedule });
    const dealt = withNewHand(table, request.stacks, hand);
    for (table = dealt; hand.turn; table = withHand(table, hand)) {
      const { raiseTo, player } = hand.turn;
      const isTimid = hand.seating.order[player] === 0 && hand.seating.order.length > 2;
      const moves = isTimid ? ["f"] : ["f", "cc", raiseTo ? `cbr ${raiseTo[1]}` : "cc"];
      const action = moves[below(moves.length, words)];
      const view = ask({ op: "play", hand: hand.hand, action, viewer: null });
      hand = await withFinishes(ask, rules, { ...hand, ...view });
    }
    yield { dealt, table, hand };
    if (yourPlace(hand)) return;
  }
}

const firstHand = async (rules: TableRules) => (await hands(rules, 1).next()).value;

const PLAYED = await Promise.all(
  Array.from({ length: 18 }, async (_, seed) => {
    const stakes = { ...ANTES[Math.floor(seed / 2) % 3], structure: STRUCTURES[seed % 4] };
    const played = [];
    for await (const each of hands(rulesFor(2 + (seed % 9), stakes), seed)) played.push(each);
    return played;
  }),
);

test("each hand is dealt at the stakes of its level, and stored with that level", () => {
  for (const { table, hand } of PLAYED.flat()) {
    const level = Math.ceil(table.handNumber / 3);
    expect(hand.hand.setup.bigBlind).toBe(BIG_BLINDS[level - 1]);
    expect(blindsOf(table).bigBlind).toBe(hand.hand.setup.bigBlind);
    expect(finishedHand(table, hand).table.tournament).toEqual({ level });
  }
});

test("knockouts are told with their places", () => {
  expect(
    describeKnockouts([
      { id: "you", place: 3 },
      { id: "owl", place: 3 },
      { id: "fox", place: 2 },
    ]),
  ).toEqual([
    "You are out in joint 3rd place",
    "Sage is out in joint 3rd place",
    "Rusty is out in 2nd place",
  ]);
});

test("a shared place is called joint", () => {
  const knockouts = [
    { seat: 2, place: 4, hand: 1 },
    { seat: 0, place: 2, hand: 1 },
    { seat: 1, place: 2, hand: 1 },
  ];
  const table = { ...openTable(rulesFor(4), 1), knockouts };
  expect(describeFinish(2, table)).toBe("You finish joint 2nd of 4");
  expect(describeFinish(4, table)).toBe("You finish 4th of 4");
  const out = knockouts.map(({ seat, place }) => ({ id: ["you", "owl", "fox"][seat], place }));
  expect(listKnockouts(out)).toBe("Out: Rusty 4th, You joint 2nd, Sage joint 2nd");
});

test("no chip is made or lost, and nobody comes back", () => {
  for (const { table } of PLAYED.flat()) {
    const { stacks, rules, knockouts } = table;
    expect(stacks.reduce((sum, stack) => sum + stack)).toBe(500 * rules.seats);
    expect(stacks.filter(Boolean)).toHaveLength(rules.seats - knockouts.length);
    expect(shortfall(table)).toBe(0);
  }
});

test("a place is one more than the number of players who did better", () => {
  const endings = PLAYED.flatMap((played) => played.slice(-1));
  for (const { table, hand: last } of endings) {
    const { knockouts, stacks } = table;
    for (const { place, hand } of knockouts) {
      const better = knockouts.filter((other) => other.place < place);
      expect(place).toBe(stacks.filter(Boolean).length + better.length + 1);
      expect(better.filter((other) => other.hand < hand)).toEqual([]);
    }
    expect(yourPlace(last) === 1).toBe(stacks[0] === 500 * table.rules.seats);
  }
  expect(endings.map(({ hand }) => yourPlace(hand))).toEqual(expect.arrayContaining([1, 2, 3]));
});

test("the big blind moves one player on, past dead blinds and buttons and into heads-up", () => {
  const seen = new Set<string>();
  for (const played of PLAYED) {
    for (const [index, { hand, table }] of played.slice(1).entries()) {
      const last = played[index]?.hand.seating;
      const { button, small, big, order } = hand.seating;
      const steps = (seat: number) => (seat - last.big - 1 + table.rules.seats) % table.rules.seats;
      expect(steps(big)).toBe(Math.min(...order.map(steps)));
      const posted = hand.hand.setup.blinds.filter(Boolean);
      expect(posted).toHaveLength(order.includes(small) ? 2 : 1);
      if (order.length === 2) expect(small).toBe(button);
      if (!order.includes(small)) seen.add("dead small blind");
      if (!order.includes(button)) seen.add("dead button");
      if (order.length === 2 && last.order.length > 2) seen.add("heads-up");
    }
  }
  expect([...seen].sort()).toEqual(["dead button", "dead small blind", "heads-up"]);
});

test("a tournament reads back whole at any point", () => {
  for (const { dealt, table, hand } of PLAYED.flat()) {
    for (const each of [dealt, table]) expect(readRecord("tables", versioned(each))).toEqual(each);
    const finished = finishedHand(table, hand);
    expect(readRecord("hands", versioned(finished))).toEqual(finished);
    expect(isTournamentHand(finished)).toBe(true);
  }
});

test("a tournament whose knockouts disagree with its seats is damaged", () => {
  const { table } = PLAYED.flat().find((each) => each.dealt.knockouts.length > 0);
  const spoilt = [
    { knockouts: [] },
    { knockouts: [...table.knockouts, ...table.knockouts] },
    { stacks: table.stacks.map(() => 500) },
    { rules: { ...table.rules, tournament: null } },
    { rules: { ...table.rules, tournament: { handsPerLevel: 0 } } },
  ];
  for (const part of spoilt)
    expect(readRecord("tables", versioned({ ...table, ...part }))).toBe("damaged");
});

test("a cash hand is not taken for a tournament's", async () => {
  const { table, hand } = await firstHand(DEFAULT_RULES);
  const finished = finishedHand(table, hand);
  expect(finished.table).not.toHaveProperty("tournament");
  expect(readRecord("hands", versioned(finished))).toEqual(finished);
  expect(isTournamentHand(finished)).toBe(false);
});

test("an export names the tournament and the level, and a cash hand has no such name", () => {
  const name = (id: string, tournament?: object) => eventOf({ table: { id, tournament } });
  expect(name("a", { level: 1 })).toBe("Tournament #97, Freeroll - Level I");
  expect(name("ab".repeat(12), { level: 14 })).toMatch(/^Tournament #\d{1,10}, .* Level XIV$/);
  expect(name("ab", { level: 1 })).not.toBe(name("ba", { level: 1 }));
  expect(name("a")).toBeUndefined();
});

test("the HUD counts tournament hands apart from cash hands", async () => {
  const seen = {};
  for (const rules of [rulesFor(2), { ...DEFAULT_RULES, seats: 2 }]) {
    const { table, hand } = await firstHand({ ...rules, invited: ["owl"] });
    const seats = emptySeats();
    writeSeats(seats, 0, finishedHand(table, hand), ask({ op: "summarise", hand: hand.hand }));
    countInHud(seen, seats, 0, Boolean(table.rules.tournament), 1);
  }
  expect(Object.keys(seen).sort()).toEqual(["owl", "owl:tournament", "you", "you:tournament"]);
});
