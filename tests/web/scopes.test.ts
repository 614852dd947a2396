import { expect, test } from "vitest";
import type { FinishedHand } from "../../web/data/finished-hand";
import { appendHand, emptyBlock, type Row, rowsOf } from "../../web/data/ledger/blocks";
import { didCount, runningSums, takingsOf } from "../../web/screens/stats/figures";
import { describeChoice, SCOPES, type ScopeName, scopeTests } from "../../web/ui/hands/scopes";
import { type HandSummary, STATISTICS } from "../../workers/protocol";

const at = (local: string) => Date.parse(`2025-03-${local}`);
const DOLLARS = { room: "PokerStars", currency: "USD", chipsPerUnit: 100, isTournament: false };
const USUAL = {
  source: DOLLARS as object,
  importedAt: 1000,
  bigBlind: 50,
  seats: 6,
  raises: 1,
  isBombPot: false,
  isShown: false,
  net: 0,
  paid: 0,
  pot: 100,
  rake: 0,
};

const block = emptyBlock();
function add(id: string, time: string, changes: Partial<typeof USUAL>) {
  const told = { ...USUAL, ...changes };
  const { bigBlind, isBombPot, paid, pot, raises } = told;
  const setup = { structure: "no-limit", smallBlind: bigBlind / 2, bigBlind, isBombPot };
  const hand = {
    id,
    time: at(time),
    importedAt: told.importedAt,
    you: 0,
    table: null,
    players: Array(told.seats).fill({ name: "", style: null }),
    record: { setup, holes: [] },
    result: { net: [told.net] },
    source: { ...told.source, rake: told.rake },
  };
  const counts = STATISTICS.map((name) => Number(told.isShown && name === "went_to_showdown"));
  const players = [{ position: "btn", paid, counts, chances: counts }];
  const summary = { pot, raises, board: [], players };
  appendHand(block, hand as unknown as FinishedHand, summary as unknown as HandSummary);
}

add("a", "01T23:59:59.999", { net: 950, paid: 1000, pot: 2000, rake: 50, isShown: true });
add("b", "02T00:00:00", { net: -200, paid: 200, pot: 800, rake: 40, raises: 2, seats: 2 });
add("c", "02T00:30:00", { net: 300, paid: 300, pot: 600, bigBlind: 200, raises: 5, seats: 10 });
add("d", "02T01:00:01", {
  source: { ...DOLLARS, room: "Winamax", currency: "EUR" },
  importedAt: 2000,
  isBombPot: true,
  isShown: true,
  net: -400,
  paid: 400,
  pot: 1200,
  rake: 60,
});
add("e", "03T00:00:00", { source: { isTournament: true }, raises: 0, net: -25, paid: 25 });
const rows = rowsOf([block]);

function kept(query: string, against: Set<number> | null = null): string {
  const tests = scopeTests(new URLSearchParams(query), against);
  return rows
    .map((row) => (tests.every((passes) => passes(row)) ? block.ids[row.at] : ""))
    .join("");
}

test.each([
  ["", "abcde"],
  ["from=2025-03-02", "bcde"],
  ["to=2025-03-01", "a"],
  ["from=2025-03-02&to=2025-03-02", "bcd"],
  ["from=never&room=", "abcde"],
  ["room=PokerStars&players=6", "a"],
  ["room=constructor", ""],
  ["session=never", ""],
])("the scope %j leaves %s", (query, ids) => {
  expect(kept(query)).toBe(ids);
});

test("an opponent narrows the other filters, and one never met leaves nothing", () => {
  expect(kept("room=PokerStars", new Set([1, 3]))).toBe("b");
  expect(kept("", new Set())).toBe("");
});

test.each<[ScopeName, string[]]>([
  ["session", ["e", "d", "abc"]],
  ["room", ["abc", "e", "d"]],
  ["stake", ["d", "ab", "c"]],
  ["players", ["b", "ade", "c"]],
  ["potType", ["e", "a", "b", "c", "d"]],
  ["import", ["d", "abce"]],
])("the choices of %s leave %j, as they count", (name, groups) => {
  const choices = SCOPES[name].choices(rows);
  expect(choices.map(([value]) => kept(`${name}=${encodeURIComponent(value)}`))).toEqual(groups);
  expect(choices.map(([, hands]) => hands)).toEqual(groups.map(({ length }) => length));
});

test.each<[ScopeName, string[]]>([
  ["room", ["PokerStars · 3 hands", "Unknown room · 1 hand", "Winamax · 1 hand"]],
  [
    "stake",
    ["€0.25/€0.50 no-limit · 1 hand", "$0.25/$0.50 no-limit · 2 hands", "$1/$2 no-limit · 1 hand"],
  ],
])("the choices of %s read %j", (name, texts) => {
  expect(SCOPES[name].choices(rows).map((choice) => describeChoice(name, choice))).toEqual(texts);
});

test("currencies are kept apart, and you pay the rake on your share of each pot", () => {
  const near = (amount: number) => expect.closeTo(amount, 9);
  expect(takingsOf(rows)).toEqual([
    { currency: "USD", hands: 3, won: 10.5, rake: near(0.25 + 0.1), rakeInBlinds: near(0.7) },
    { currency: "EUR", hands: 1, won: -4, rake: near(0.2), rakeInBlinds: near(0.4) },
    { currency: "", hands: 1, won: -25, rake: 0, rakeInBlinds: 0 },
  ]);
});

test("winnings run up with and without a showdown", () => {
  const won = (isShown: boolean) => (row: Row) =>
    didCount(row, "went_to_showdown") === isShown ? (block.net[row.at] as number) : 0;
  expect(runningSums(rows, [won(true), won(false)])).toEqual([
    [0, 1, 2, 3, 4, 5],
    [0, 19, 19, 19, 11, 11],
    [0, 0, -4, -2.5, -2.5, -3],
  ]);
});
