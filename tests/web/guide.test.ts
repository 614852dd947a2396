import { expect, test } from "vitest";
import { answer } from "../../ts_fallback/service";
import { Dealer, type DealerContext, type Scene } from "../../web/game/dealer";
import { DEFAULT_RULES, openTable } from "../../web/game/state";
import {
  isPrepared,
  PREPARED_BUTTON,
  PREPARED_RULES,
  preparedDeck,
} from "../../web/ui/guide/prepared-hand";
import { likeliest, tipsFor } from "../../web/ui/guide/tips";
import type { Action, EngineRequest, Frame, Turn } from "../../workers/protocol";

const UNITS = { unit: "chips", bigBlind: 10 } as const;

function ask(request: object) {
  const { reply, error } = JSON.parse(answer(JSON.stringify(request)));
  if (error) throw new Error(error.message);
  return reply;
}

/** The seed draws the opponents and their luck. The cards are as at any table without one. */
function guidedTable(seed: number) {
  const requests: EngineRequest[] = [];
  const send = async (request: EngineRequest) => {
    requests.push(request);
    return ask(request);
  };
  const context = {
    pool: { ask: send, spread: send },
    store: { save: async () => true },
    pace: () => "instant",
  };
  const table = { ...openTable(PREPARED_RULES, seed), seed: null };
  const dealer = new Dealer(table, context as unknown as DealerContext, () => {});
  dealer.prepare(preparedDeck(table.cast), PREPARED_BUTTON);
  const settle = () =>
    new Promise<void>((resolve) => {
      dealer.waitsFor.subscribe((what) => what !== "table" && resolve());
    });
  return { dealer, requests, settle };
}

function advised(turn: Turn): Action {
  const { observation, presets } = turn;
  const adviser = { op: "decide", observation, style: "balanced", difficulty: "hard", seed: 0 };
  const advice = likeliest(ask(adviser).strategy, turn);
  if (advice === "fold") return "f";
  return advice === turn.verb ? `cbr ${presets[0]?.to ?? turn.allInTo}` : "cc";
}

test("whoever is seated, the guide plays its hand, and mostly to a showdown that you win", async () => {
  let showdowns = 0;
  for (let seed = 0; seed < 6; seed++) {
    const { dealer, settle } = guidedTable(seed);
    await settle();
    expect(advised(dealer.turn.value as Turn)).toMatch(/^cbr/);
    for (; dealer.turn.value; await settle()) dealer.act(advised(dealer.turn.value));
    const { log } = (dealer.scene.value as Scene).hand;
    showdowns += Number(log.some(({ kind }) => kind === "show") && dealer.table.value.net > 0);
  }
  expect(showdowns).toBeGreaterThan(3);
}, 60_000);

test("you win the prepared hand even if all six players see the showdown", () => {
  const { cast, stacks } = openTable(PREPARED_RULES, 1);
  const deal = { op: "deal", stakes: PREPARED_RULES.stakes, stacks, viewerSeat: 0 };
  const { hand } = ask({ ...deal, deck: preparedDeck(cast), after: PREPARED_BUTTON });
  expect(isPrepared(hand)).toBe(true);
  const checkedDown = { ...hand, actions: Array(4 * cast.length).fill("cc") };
  const { net } = ask({ op: "view", hand: checkedDown, viewer: 0 }).result;
  expect(hand.holes[net.indexOf(50)]).toEqual(["As", "Kh"]);
});

test("bots see only their own prepared cards, and the next hand is shuffled", async () => {
  const { dealer, requests, settle } = guidedTable(1);
  const scene = () => dealer.scene.value as Scene;
  await settle();
  expect(isPrepared(scene().hand.hand)).toBe(true);
  expect(tipsFor(scene(), dealer.turn.value, UNITS)[0]?.title).toBe("A prepared hand");
  for (; dealer.turn.value; await settle()) dealer.act("cc");
  const { holes, runout } = scene().hand.hand;
  const decisions = requests.filter((request) => request.op === "decide");
  expect(decisions.length).toBeGreaterThan(4);
  for (const request of decisions) {
    const { cards, board } = request.observation;
    expect(holes).toContainEqual(cards);
    const hidden = [...holes.flat(), ...runout].filter((c) => ![...cards, ...board].includes(c));
    expect(hidden.filter((card) => JSON.stringify(request).includes(`"${card}"`))).toEqual([]);
  }
  dealer.nextHand();
  await settle();
  const [first, second] = requests.filter((request) => request.op === "deal");
  expect(second?.deck).not.toEqual(first?.deck);
  expect(scene().hand.seating.button).toBe(PREPARED_BUTTON + 1);
  expect(JSON.stringify(tipsFor(scene(), dealer.turn.value, UNITS))).not.toContain("prepared");
}, 60_000);

/** You are the first player, against Sage and Bao. */
function said(holes: string[], actions: string, stacks = [1000, 1000, 1000]): string {
  const table = { ...openTable({ ...DEFAULT_RULES, seats: 3 }, 1) };
  table.cast = ["you", "owl", "panda"];
  const { stakes } = DEFAULT_RULES;
  const deck = { seed: 1, stream: 1 };
  const dealt = ask({ op: "deal", stakes, stacks, after: 2, deck, viewerSeat: 0 });
  const record = {
    ...dealt.hand,
    holes: holes.map((hole) => hole.split(" ")),
    runout: ["Qs", "7h", "2d", "4c", "9s"],
    actions: actions.split(" ").map((word) => (/\d/.test(word) ? `cbr ${word}` : word)),
  };
  const hand = { ...dealt, ...ask({ op: "view", hand: record, viewer: 0 }) };
  const scene = { table, hand, frame: hand.frames.at(-1) as Frame, previous: undefined };
  const [tip] = tipsFor(scene, hand.turn, UNITS);
  return `${tip?.title}. ${tip?.text}`;
}

const CHECKED_DOWN = "f cc cc cc cc cc cc cc cc";

test.each([
  ["As Qh", "7c 6c", "You win: pair of queens. That beats pair of sevens. You take 20."],
  ["As Qh", "Qd Tc", "You win: pair of queens. The loser has that too, but with a lower kicker"],
  ["Qd Tc", "As Qh", "Sage wins: pair of queens. You have that too, but with a lower kicker"],
  ["7c 6c", "As Qh", "Sage wins: pair of queens. That beats your pair of sevens. The best"],
  ["As Qh", "Ad Qd", "You and Sage tie: pair of queens. You take 10."],
])("your showdown with %s against %s is explained", (yours, theirs, words) => {
  expect(said([yours, theirs, "3c 3d"], CHECKED_DOWN)).toContain(`Showdown. ${words}`);
});

test("a side pot is told apart from the main pot, and a win by folds from a showdown", () => {
  const holes = ["7c 6c", "3c 3d", "As Qh"];
  expect(said(holes, "100 1000 cc", [1000, 1000, 100])).toContain(
    "Bao wins: pair of queens. That beats your pair of sevens. You take 1,800 from a side pot.",
  );
  expect(said(holes, "f 30 f")).toContain("No showdown. Everyone else folded, so you take");
});

test("no showdown is promised while the river's betting is open", () => {
  const tip = said(["As Qh", "7c 6c", "3c 3d"], "f cc cc cc cc cc cc");
  expect(tip).toContain("The river. The last shared card, and the last round of betting.");
  expect(tip).not.toContain("showdown");
});
