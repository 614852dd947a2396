/** One-response lookahead: what each action is worth once every opponent has responded to it. */

import { sum } from "../builtins";
import { holdingIndex, only } from "../cards/notation";
import { EQUITY, NUTS } from "../kernel/board";
import {
  type Branch,
  type Line,
  type Outcome,
  outcomesOf,
  type Seat,
  sampleLines,
} from "../kernel/lines";
import { Matchup, type Part } from "../kernel/matchup";
import { type Action, CALL, FOLD } from "../rules/action";
import { legalActions } from "../rules/betting";
import { chipsBehind } from "../rules/sizes";
import { potOf, streetOf } from "../rules/state";
import { PARAMETERS } from "./model";
import { FIRST_RAISE_SLOT } from "./policy";
import type { Reading } from "./reading";
import { futureShare } from "./realisation";

/** Results are tallied in whole steps of this fraction of the chips at stake. */
const RESOLUTION = 1 << 16;

export interface ActionValue {
  action: Action;
  /** In chips, above folding now. */
  value: number;
  /** The share of the pot against the hands that go on without raising. */
  equity: number;
}

/** Values actions other than folding, for the actor of a reading who holds `cards`. */
export class Lookahead {
  private readonly player: number;
  private readonly opponents: number[];
  private readonly lines: Line[];

  constructor(
    private readonly reading: Reading,
    private readonly cards: readonly [number, number],
    private readonly actions: readonly Action[],
  ) {
    const { live } = reading.state;
    const { player } = legalActions(reading.state);
    this.player = player;
    this.opponents = [...live.filter((p) => p > player), ...live.filter((p) => p < player)];
    this.lines = actions.map((action) => this.line(action));
  }

  tally(trials: number, seed: number, part: Part): number[] {
    const ranges = this.opponents.map((p) => this.reading.ranges[p]!.weights);
    const matchup = new Matchup([only(...this.cards), ...ranges], this.reading.state.board);
    return sampleLines(matchup, this.lines, trials, seed, part);
  }

  values(tally: readonly number[]): ActionValue[] {
    const outcomes = outcomesOf(tally, this.lines.length, this.opponents.length + 1);
    return outcomes.map((outcome, at) => ({
      action: this.actions[at]!,
      ...this.value(this.lines[at]!, outcome),
    }));
  }

  private line(action: Action): Line {
    const after = this.reading.after(action);
    const { state } = after;
    const alone = turnsOf(after, { callFirst: false });
    const behindACall = alone.size > 1 ? turnsOf(after, { callFirst: true }) : undefined;
    const rivals = this.opponents.map((p): Seat => {
      const stake = state.paid[p]!;
      const before = stake - state.bets[p]!;
      const wholeStake = stake + state.stacks[p]!;
      const callStake = Math.min(before + state.round.bet, wholeStake);
      const turn = alone.get(p);
      const response = turn?.policy.responses(this.reading.reads[p]!) ?? null;
      return {
        stake,
        callStake,
        raiseStake: turn ? before + usualRaise(turn) : callStake,
        isCallAllIn: callStake === wholeStake,
        response,
        responseAfterCall:
          response && (behindACall?.get(p)?.policy.responses(this.reading.reads[p]!) ?? response),
      };
    });
    const own: Seat = {
      stake: state.paid[this.player]!,
      callStake: 0,
      raiseStake: state.paid[this.player]! + state.stacks[this.player]!,
      isCallAllIn: false,
      response: null,
      responseAfterCall: null,
    };
    const atStake = potOf(state) + sum(rivals.map((s) => Math.max(s.callStake, s.raiseStake)));
    return {
      seats: [own, ...rivals],
      foldedStakes: state.paid.filter((paid, p) => paid && !state.live.includes(p)),
      deadMoney: state.deadMoney,
      unit: atStake / RESOLUTION,
    };
  }

  private value({ seats, unit }: Line, { unraised, raised }: Outcome): Omit<ActionValue, "action"> {
    const { state } = this.reading;
    const own = seats[0]!;
    const paid = state.paid[this.player]!;
    const trials = Math.max(unraised.trials + raised.trials, 1);
    let total = unraised.result * unit;
    let future = this.future(unraised, unit, own.stake - paid);

    // Facing a raise, the player takes the better of calling and folding, without peeking.
    const stake = Math.min(own.raiseStake, Math.max(...seats.slice(1).map((s) => s.raiseStake)));
    const later = this.future(raised, unit, stake - paid);
    if (raised.result * unit + later > -raised.trials * own.stake) {
      total += raised.result * unit;
      future += later;
    } else {
      total -= raised.trials * own.stake;
    }
    return { value: (total + future) / trials + paid, equity: unraised.equity };
  }

  /** The worth of later streets' betting, summed over the branch's contested trials. */
  private future(branch: Branch, unit: number, putIn: number): number {
    if (!branch.contestedPots) return 0;
    const { equity } = branch;
    const { state } = this.reading;
    const pots = branch.contestedPots * unit;
    const behind = chipsBehind(
      state,
      this.player,
      putIn,
      PARAMETERS.features.limit_bets_per_street,
    );
    const stackToPot = (behind * branch.contested) / pots;
    const inPosition = this.opponents.every((p) => p < this.player || !state.stacks[p]);
    const nutChance = this.nutChance(equity);
    return pots * futureShare(equity, nutChance, streetOf(state), stackToPot, { inPosition });
  }

  private nutChance(equity: number): number {
    const { board } = this.reading.state;
    if (!board.length) return equity ** (2 * PARAMETERS.realisation.nuts_fall - 1);
    const holding = holdingIndex(...this.cards);
    const toughest = this.opponents
      .map((p) => this.reading.ranges[p]!.standing(board))
      .reduce((worst, rows) => (rows[EQUITY + holding]! < worst[EQUITY + holding]! ? rows : worst));
    const before = Math.max(toughest[EQUITY + holding]!, 1e-3);
    return (
      toughest[NUTS + holding]! * Math.min(equity / before, 1) ** PARAMETERS.realisation.nuts_fall
    );
  }
}

/** Each opponent's turn, if those before them fold or check, or if the first of them calls. */
function turnsOf(first: Reading, { callFirst }: { callFirst: boolean }): Map<number, Reading> {
  const turns = new Map<number, Reading>();
  for (let reading = first; reading.state.actor !== null; ) {
    const { live, stacks, actedAt, round, actor } = reading.state;
    const isCalling = (callFirst && !turns.size) || !legalActions(reading.state).call;
    turns.set(actor, reading);
    if (!live.some((p) => !turns.has(p) && stacks[p]! > 0 && actedAt[p]! < round.bet)) break;
    reading = reading.after(isCalling ? CALL : FOLD);
  }
  return turns;
}

function usualRaise({ policy }: Reading): number {
  return policy.menu.slice(FIRST_RAISE_SLOT).find(Boolean)?.to ?? 0;
}
