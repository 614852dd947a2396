import { expect, test } from "vitest";
import { answer } from "../../ts_fallback/service";
import { isTournamentHand } from "../../web/data/finished-hand";
import { addHabits } from "../../web/data/ledger/habits";
import { readRecord, versioned } from "../../web/data/storage/formats";
import type { TableRules } from "../../web/data/table";
import { eventOf } from "../../web/data/transfer/event";
import { below, wordsFor } from "../../web/game/chance";
import {
  DEFAULT_RULES,
  dealRequest,
  finishedHand,
  openTable,
  shortfall,
  stakesOf,
  withHand,
  withNewHand,
  yourPlace,
} from "../../web/game/state";
import { handsUntilRise, knockoutsOf, levelOf } from "../../web/game/tournament";
import { describeFinish, describeKnockouts, listKnockouts } from "../../web/ui/dock/places";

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
function* hands(rules: TableRules, seed: number) {
  const words = wordsFor(seed);
  let table = openTable(rules, seed);
  while (!yourPlace(table)) {
    const request = dealRequest(table);
    let hand = ask(request);
    const dealt = withNewHand(table, request.stacks, hand);
    for (table = dealt; hand.turn; table = withHand(table, hand)) {
      const { raiseTo, player } = hand.turn;
      const isTimid = hand.seating.order[player] === 0 && hand.seating.order.length > 2;
      const moves = isTimid ? ["f"] : ["f", "cc", raiseTo ? `cbr ${raiseTo[1]}` : "cc"];
      const action = moves[below(moves.length, words)];
      hand = { ...hand, ...ask({ op: "play", hand: hand.hand, action, viewer: null }) };
    }
    yield { dealt, table, hand };
  }
}

const PLAYED = Array.from({ length: 18 }, (_, seed) => {
  const stakes = { ...ANTES[Math.floor(seed / 2) % 3], structure: STRUCTURES[seed % 4] };
  return [...hands(rulesFor(2 + (seed % 9), stakes), seed)];
});

test("blinds and antes rise by the count of hands", () => {
  const rules = rulesFor(6, { ante: 2 });
  const levels = [1, 3, 4, 7, 10, 13, 16, 19, 22, 37].map((hand) => {
    const { smallBlind, bigBlind, ante } = stakesOf(rules, hand);
    return `${smallBlind}/${bigBlind}+${ante}`;
  });
  expect(levels.join(" ")).toBe(
    "10/20+2 10/20+2 15/30+3 20/40+4 30/60+6 50/100+10 75/150+15 100/200+20 150/300+30 1000/2000+200",
  );
  expect(stakesOf(rulesFor(6, { bigBlindAnte: 20 }), 4)).toMatchObject({
    ante: 0,
    bigBlindAnte: 30,
  });
  expect(stakesOf(DEFAULT_RULES, 1000)).toEqual(DEFAULT_RULES.stakes);
});

test("the countdown reaches one on a level's last hand", () => {
  const numbers = [0, 1, 2, 3, 4];
  expect(numbers.map((hand) => levelOf({ handsPerLevel: 3 }, hand))).toEqual([1, 1, 1, 1, 2]);
  expect(numbers.map((hand) => handsUntilRise({ handsPerLevel: 3 }, hand))).toEqual([
    3, 3, 2, 1, 3,
  ]);
});

test("players who fall together are placed by their starting stacks, and equals share", () => {
  expect(knockoutsOf([50, 0, 20, 900, 50, 70, 10], [0, 0, 0, 1090, 0, 0, 10], 8)).toEqual([
    { seat: 2, place: 6, hand: 8 },
    { seat: 0, place: 4, hand: 8 },
    { seat: 4, place: 4, hand: 8 },
    { seat: 5, place: 3, hand: 8 },
  ]);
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
  const knockouts = knockoutsOf([50, 50, 20, 900], [0, 0, 0, 1020], 1);
  const table = { ...openTable(rulesFor(4), 1), knockouts };
  expect(describeFinish(2, table)).toBe("You finish joint 2nd of 4");
  expect(describeFinish(4, table)).toBe("You finish 4th of 4");
  const out = knockouts.map(({ seat, place }) => ({ id: ["you", "owl", "fox"][seat], place }));
  expect(listKnockouts(out)).toBe("Out: Rusty 4th, You joint 2nd, Sage joint 2nd");
});

test("no chip is made or lost, and nobody comes back", () => {
  for (const { table, hand } of PLAYED.flat()) {
    const { stacks, rules, knockouts, handNumber } = table;
    expect(stacks.reduce((sum, stack) => sum + stack)).toBe(500 * rules.seats);
    expect(stacks.filter(Boolean)).toHaveLength(rules.seats - knockouts.length);
    expect(hand.hand.setup.bigBlind).toBe(stakesOf(rules, handNumber).bigBlind);
    expect(shortfall(table)).toBe(0);
  }
});

test("a place is one more than the number of players who did better", () => {
  const endings = PLAYED.flatMap((played) => played.slice(-1));
  for (const { table } of endings) {
    const { knockouts, stacks } = table;
    for (const { place, hand } of knockouts) {
      const better = knockouts.filter((other) => other.place < place);
      expect(place).toBe(stacks.filter(Boolean).length + better.length + 1);
      expect(better.filter((other) => other.hand < hand)).toEqual([]);
    }
    expect(yourPlace(table) === 1).toBe(stacks[0] === 500 * table.rules.seats);
  }
  expect(endings.map(({ table }) => yourPlace(table))).toEqual(expect.arrayContaining([1, 2, 3]));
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

test("a cash hand is not taken for a tournament's", () => {
  const [{ table, hand }] = hands(DEFAULT_RULES, 1);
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

test("the HUD counts tournament hands apart from cash hands", () => {
  const seen = {};
  for (const rules of [rulesFor(2), { ...DEFAULT_RULES, seats: 2 }]) {
    const [{ table, hand }] = hands({ ...rules, invited: ["owl"] }, 1);
    addHabits(seen, finishedHand(table, hand), ask({ op: "summarise", hand: hand.hand }));
  }
  expect(Object.keys(seen).sort()).toEqual([
    "owl",
    "owl in tournaments",
    "you",
    "you in tournaments",
  ]);
});
