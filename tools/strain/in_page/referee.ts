/** What may not happen at a table. It replays hands on its own copy of the twin. */

import { answer } from "../../../ts_fallback/service/index";
import type { TableState } from "../../../web/data/table";
import type { Envelope, Frame, HandView, ViewRequest } from "../../../workers/protocol";

export interface Ruling {
  table: TableState;
  view: HandView | null;
  waitsFor: "action" | "next-hand" | "table";
}

const sum = (chips: number[]) => chips.reduce((total, each) => total + each, 0);
const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** Throws unless the table's hand is legal and holds all its chips in every frame. */
export function ruleOn(table: TableState): Ruling {
  if (!table.hand) return { table, view: null, waitsFor: "table" };
  const { record, seating } = table.hand;
  const viewer = seating.order.indexOf(0);
  const request: ViewRequest = { op: "view", hand: record, viewer };
  const found: Envelope<ViewRequest> = JSON.parse(answer(JSON.stringify(request)));
  if ("error" in found) throw new Error(`a hand breaks the rules: ${found.error.message}`);
  const view = found.reply;
  const chips = sum(record.setup.stacks);
  for (const { players, total } of view.frames)
    demand(sum(players.map(({ stack, won }) => stack - won)) + total === chips, "chips are lost");
  demand(!view.result || sum(view.result.stacks) === chips, "the pots are not paid in full");
  const waitsFor = view.result ? "next-hand" : view.turn?.player === viewer ? "action" : "table";
  return { table, view, waitsFor: table.leftAt === null ? waitsFor : "table" };
}

/** Throws unless one save can follow the other: by one action, a deal, a top-up or leaving. */
export function ruleOnStep(before: Ruling, after: Ruling): void {
  const [was, now] = [before.table, after.table];
  if (!now.hand || !after.view) return;
  const { record, seating } = now.hand;
  const bySeat = (chips: number[]) => now.cast.map((_, s) => chips[seating.order.indexOf(s)] ?? 0);
  const buyIn = now.rules.tournament ? 0 : now.rules.depth * now.rules.stakes.bigBlind;
  const toppedUp = ([yours = 0, ...others]: number[]) => [Math.max(yours, buyIn), ...others];
  const wasOver = Boolean(before.view?.result);
  const isDeal = now.handNumber !== was.handNumber;
  if (isDeal) {
    demand(now.handNumber === was.handNumber + 1, "a hand's number was skipped");
    demand(wasOver || !was.hand, "a hand was dealt before the last had ended");
    const brought = was.stacks.map((stack) => stack || buyIn);
    const isBrought = (stacks: number[]) => same(bySeat(record.setup.stacks), stacks);
    demand([brought, toppedUp(brought)].some(isBrought), "chips changed between hands");
  } else {
    const acted = was.hand?.record.actions ?? [];
    const rewound = { ...record, actions: record.actions.slice(0, acted.length), mucked: [] };
    demand(same(rewound, { ...was.hand?.record, mucked: [] }), "a hand's past changed");
    demand(record.actions.length <= acted.length + 1, "two actions were saved as one");
  }
  const { result } = after.view;
  const [opening, closing] = [bySeat(record.setup.stacks), result && bySeat(result.stacks)];
  const isSettled = wasOver && !isDeal;
  const allowed = isSettled ? [was.stacks, toppedUp(was.stacks)] : [closing ?? opening];
  demand(
    allowed.some((stacks) => same(stacks, now.stacks)),
    "the table's chips are not the hand's",
  );
  const won = closing && !isSettled ? (closing[0] as number) - (opening[0] as number) : 0;
  demand(now.net === was.net + won, "your winnings do not add up");
}

export function lastFrame(view: HandView): Frame {
  return view.frames.at(-1) as Frame;
}
