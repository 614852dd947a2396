/** The policy: in one public spot, the chance of each action for all 1,326 holdings at once. */

import type { Action as ActionText } from "../../workers/protocol";
import { range, repeated } from "../builtins";
import { HOLDINGS } from "../cards/notation";
import { describe, limitFolds } from "../kernel/board";
import * as rows from "../kernel/rows";
import { type Action, CALL, FOLD, raiseTo, writeAction } from "../rules/action";
import { type Legal, legalActions } from "../rules/betting";
import { priceOfCall } from "../rules/pots";
import { effectiveAllIn, opponentsOf } from "../rules/sizes";
import { FULL_BOARD, potOf, type State } from "../rules/state";
import type { Aggressors } from "./aggressors";
import { minimumDefenceFrequency } from "./defence";
import { FACING, LEADING, PARAMETERS, PREFLOP } from "./model";
import { describePostflop } from "./postflop-features";
import { describePreflop } from "./preflop-features";
import { foldLeaning, styleWeight } from "./price";
import { Range, rankedBoard } from "./ranges";
import { postflopSizes, preflopSizes } from "./sizing";
import { added, BALANCED, FLAT, type Traits } from "./styles";

const FOLD_SLOT = 0;
const CALL_SLOT = 1;
export const FIRST_RAISE_SLOT = 2;
const { narrowing, sizing } = PARAMETERS;
const EVEN = repeated(1, rows.KNOTS);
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
    return chances;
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
    const curve = this.overbetCurve(action);
    return new Range(
      rows.narrow(before.weights, likelihood, curve, this.strength, narrowing.floor),
    );
  }

  /** How far the action counts as each slot. A size between two counts as some of each. */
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
    const upper = 0 < below && below < above ? Math.log(size / below) / Math.log(above / below) : 1;
    const shareOf = (other: number) => (other === above ? upper : other === below ? 1 - upper : 0);
    return [0, 0, ...sizes.map((other) => Math.max(shareOf(other), narrowing.other_sizes))];
  }

  /** A row for each slot of the menu. */
  private choices(traits: Traits): Float64Array {
    if (traits !== BALANCED) return this.lean(traits);
    this.balanced ??= this.lean(traits);
    return this.balanced;
  }

  private lean({ leanings, inverseTemperature }: Traits): Float64Array {
    const isRaised = this.aggressors.raisers.length > 0;
    const raises = range(this.menu.length - FIRST_RAISE_SLOT);
    let stay = isRaised ? leanings.defend : leanings.enter;
    const early = isRaised ? leanings.reraise : leanings.open;
    const [usual, jam] = this.menu.slice(FIRST_RAISE_SLOT);
    // A taste for raising is met by the ordinary raise, where there is one.
    let pushes = [early, usual && usual.to !== jam?.to ? early.map((k) => Math.min(k, 0)) : early];
    if (this.state.board.length) {
      const isBeforeRiver = this.state.board.length < FULL_BOARD;
      const push = added(
        isRaised ? leanings.raise : leanings.bet,
        leanings.slowPlay,
        +isBeforeRiver,
      );
      stay = leanings.stay;
      pushes = raises.map((step) => added(push, leanings.size, step - 1));
    }
    const legal = legalActions(this.state);
    const weight = styleWeight(this.state, legal);
    const curves = [foldLeaning(this.state, legal, added(FLAT, stay, weight)), FLAT, ...pushes];
    const care = 1 - weight * (1 - inverseTemperature);
    return rows.choices(this.logits, this.menu.map(Boolean), care, curves, this.strength);
  }

  private overbetCurve(action: Action): rows.Curve {
    const { state } = this;
    if (action.kind !== "cbr" || !state.board.length) return EVEN;
    const { player, call } = legalActions(state);
    const size = Math.min(action.to, effectiveAllIn(state, player)) - state.round.bet;
    const usual = Math.min((sizing.pot_shares.at(-1)! * (potOf(state) + call)) / size, 1);
    const excess = 1 - usual * Math.sqrt(usual);
    return added(added(FLAT, EVEN, 1 - excess), narrowing.overbet, excess);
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
  const own = ranges[legal.player]!.weights;
  const standings = opponentsOf(state, legal.player).map((p) => ranges[p]!.standing(state.board));
  const holdings = describe(board, own, standings, price);
  const shared = describePostflop(state, aggressors, legal, price, holdings);
  const menu = menuOf(legal, postflopSizes(state, legal));
  const tables = menu[FOLD_SLOT] ? FACING : LEADING;
  const biases = rows.layer(tables.shared, shared, { rectified: false });
  const logits = rows.holdingLogits(holdings.features, tables.hidden, tables.output, biases);
  if (menu[FOLD_SLOT])
    limitFolds(board, own, 1 - minimumDefenceFrequency(state, legal), menu.map(Boolean), logits);
  return new Policy(state, aggressors, menu, logits, holdings.strength);
}

function menuOf(legal: Legal, sizes: readonly (number | null)[]): Menu {
  return [legal.call ? FOLD : null, CALL, ...sizes.map((to) => (to ? raiseTo(to) : null))];
}
