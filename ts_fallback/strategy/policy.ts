/** The policy: in one public spot, the chance of each action for all 1,326 holdings at once. */

import type { Action as ActionText } from "../../workers/protocol";
import { count, sum } from "../builtins";
import { HOLDINGS } from "../cards/notation";
import { describe, profile, unbeaten } from "../kernel/board";
import * as rows from "../kernel/rows";
import { type Action, CALL, FOLD, raiseTo, writeAction } from "../rules/action";
import { act, type Legal, legalActions } from "../rules/betting";
import { priceOfCall } from "../rules/pots";
import { effectiveAllIn, opponentsOf } from "../rules/sizes";
import { FULL_BOARD, potOf, type State } from "../rules/state";
import type { Aggressors } from "./aggressors";
import { FACING, LEADING, PARAMETERS, PREFLOP } from "./model";
import { describePostflop, describeRange } from "./postflop-features";
import { describePreflop } from "./preflop-features";
import { styleWeight } from "./price";
import { Range, rankedBoard } from "./ranges";
import { postflopSizes, preflopSizes } from "./sizing";
import { added, BALANCED, FLAT, type Traits } from "./styles";

const FOLD_SLOT = 0;
const CALL_SLOT = 1;
export const FIRST_RAISE_SLOT = 2;
const { narrowing, sizing } = PARAMETERS;
/** Log-odds that no leaning overcomes. */
const NEVER = -100;
const RIVER_HOLDINGS = 1081;
const PREFLOP_STRENGTH = rows.classRows([1], PREFLOP.quality);

/** Fold, call, and raises from small to large, where each is on offer. */
type Menu = readonly (Action | null)[];
export type Strategy = Map<ActionText, number>;

export class Policy {
  private balanced: Float64Array | undefined;

  constructor(
    private readonly state: State,
    private readonly aggressors: Aggressors,
    readonly menu: Menu,
    private readonly logits: Float64Array,
    /** From 0 to 1: a percentile before the flop, equity after it. */
    private readonly strength: Float64Array,
    private readonly draws?: Float64Array,
  ) {}

  /** One holding's strategy. */
  chances(traits: Traits, holding: number): Strategy {
    const table = this.choices(traits);
    const chances: Strategy = new Map();
    for (const [slot, offer] of this.menu.entries()) {
      if (!offer) continue;
      const action = writeAction(offer);
      chances.set(action, (chances.get(action) ?? 0) + table[slot * HOLDINGS + holding]!);
    }
    return new Map([...chances].filter(([, chance]) => chance));
  }

  /** A row of chances of folding, and one of raising. */
  responses(traits: Traits): Float64Array {
    const table = this.choices(traits);
    const raises = this.menu.map((_, slot) => +(slot >= FIRST_RAISE_SLOT));
    const responses = table.slice(0, 2 * HOLDINGS);
    responses.set(rows.mixRows(table, raises), HOLDINGS);
    return responses;
  }

  /** The range of a player with these traits, once they have taken this action. */
  narrow(before: Range, action: Action, traits: Traits): Range {
    const likelihood = rows.mixRows(this.choices(traits), this.evidence(action));
    return new Range(rows.narrow(before.weights, likelihood, narrowing.floor));
  }

  /**
   * How far the action counts as each slot. A size between two counts as some of each, and one
   * below the smallest partly as no bet.
   */
  private evidence(action: Action): number[] {
    if (action.kind !== "cbr") {
      const slot = action.kind === "f" ? FOLD_SLOT : CALL_SLOT;
      return this.menu.map((_, other) => +(other === slot));
    }
    const { bet } = this.state.round;
    const sizes = this.menu.slice(FIRST_RAISE_SLOT).map((offer) => (offer ? offer.to - bet : 0));
    const size = action.to - bet;
    const below = Math.max(0, ...sizes.filter((other) => other <= size));
    const larger = sizes.filter((other) => other >= size);
    const above = larger.length ? Math.min(...larger) : below;
    const between = below && below < above ? Math.log(size / below) / Math.log(above / below) : 1;
    const upper = this.state.board.length && !below ? size / above : between;
    const shareOf = (other: number) => (other === above ? upper : other === below ? 1 - upper : 0);
    const raises = sizes.map((other) => other && Math.max(shareOf(other), narrowing.other_sizes));
    return [0, shareOf(0), ...raises];
  }

  /** A row for each slot of the menu. */
  private choices(traits: Traits): Float64Array {
    if (traits !== BALANCED) return this.lean(traits);
    this.balanced ??= this.lean(traits);
    return this.balanced;
  }

  private lean({ leanings, chase, leastChances }: Traits): Float64Array {
    const { state } = this;
    const isRaised = this.aggressors.raisers.length > 0;
    const raises = this.menu.slice(FIRST_RAISE_SLOT);
    let stay = isRaised ? leanings.defend : leanings.enter;
    const early = isRaised ? leanings.reraise : leanings.open;
    const [usual, jam] = raises;
    // A taste for raising is met by the ordinary raise, where there is one.
    let pushes = [early, usual && usual.to !== jam?.to ? early.map((k) => Math.min(k, 0)) : early];
    if (state.board.length) {
      const late = isRaised ? leanings.raise : leanings.bet;
      const push = added(late, leanings.slowPlay, +(state.board.length < FULL_BOARD));
      const middle = (count(raises, Boolean) - 1) / 2;
      stay = leanings.stay;
      pushes = raises.map((_, step) => added(push, leanings.size, step - middle));
    }
    const weight = styleWeight(state, legalActions(state));
    const logits =
      chase && this.draws
        ? shifted(this.logits, FOLD_SLOT, this.draws, -weight * chase)
        : this.logits;
    const curves = [added(FLAT, stay, -weight), FLAT, ...pushes];
    const table = rows.choices(logits, this.menu.map(Boolean), curves, this.strength);
    return rows.dropRareChoices(table, leastChances[+(state.board.length > 0)]!);
  }
}

/** With `to`, the policy of a player whose ordinary raise is that amount. */
export function preflopPolicy(state: State, aggressors: Aggressors, to?: number): Policy {
  const legal = legalActions(state);
  let [usual, jam] = preflopSizes(state, aggressors, legal);
  const allIn = effectiveAllIn(state, legal.player);
  const isJamming = to !== undefined && to >= allIn;
  if (to !== undefined && !isJamming) usual = to;
  if (usual && jam && !isJamming && allIn > sizing.largest_jam * (potOf(state) + legal.call))
    jam = usual;
  const spot = describePreflop(state, aggressors, legal, usual);
  const first = rows.layer(PREFLOP.first, spot, { rectified: true });
  const second = rows.layer(PREFLOP.second, first, { rectified: true });
  const mix = rows.layer(PREFLOP.third, second, { rectified: false });
  const logits = rows.classRows(mix, PREFLOP.patterns);
  return new Policy(state, aggressors, menuOf(legal, [usual, jam]), logits, PREFLOP_STRENGTH);
}

export function postflopPolicy(
  state: State,
  aggressors: Aggressors,
  ranges: readonly Range[],
): Policy {
  const legal = legalActions(state);
  const price = priceOfCall(state, legal.player, legal.call);
  const board = rankedBoard(state.board);
  const own = ranges[legal.player]!;
  const rivals = opponentsOf(state, legal.player).map((p) => ranges[p]!);
  const standings = rivals.map((rival) => rival.standing(state.board));
  const sizes = postflopSizes(state, legal);
  const shared = [
    ...describePostflop(state, legal, sizes),
    ...describeRange(standings.map((standing) => profile(board, own.weights, standing))),
    ...describeRange(rivals.map((one) => profile(board, one.weights, own.standing(state.board)))),
  ];
  const { features, strength, draws } = describe(board, own.weights, standings, price);
  const menu = menuOf(legal, sizes);
  const tables = menu[FOLD_SLOT] ? FACING : LEADING;
  const spot = rows.layer(tables.shared, shared, { rectified: true });
  const biases = rows.layer(tables.biases, spot, { rectified: false });
  let logits = rows.holdingLogits(features, [tables.first, tables.second, tables.third], biases);
  if (state.board.length === FULL_BOARD) logits = playingTheNuts(state, menu, logits);
  return new Policy(state, aggressors, menu, logits, strength, draws);
}

/** They are never folded, nor shown down when one more raise was on offer. */
function playingTheNuts(state: State, menu: Menu, logits: Float64Array): Float64Array {
  const nuts = unbeaten(rankedBoard(state.board));
  const staying = shifted(logits, FOLD_SLOT, nuts, NEVER);
  const isLastWord = menu[FIRST_RAISE_SLOT] && act(state, CALL).actor === null;
  const isOnTheBoard = sum([...nuts]) === RIVER_HOLDINGS;
  return isLastWord && !isOnTheBoard ? shifted(staying, CALL_SLOT, nuts, NEVER) : staying;
}

function shifted(logits: Float64Array, slot: number, row: Float64Array, times: number) {
  const out = logits.slice();
  for (let h = 0; h < HOLDINGS; h++) out[slot * HOLDINGS + h]! += times * row[h]!;
  return out;
}

function menuOf(legal: Legal, sizes: readonly (number | null)[]): Menu {
  return [legal.call ? FOLD : null, CALL, ...sizes.map((to) => (to ? raiseTo(to) : null))];
}
