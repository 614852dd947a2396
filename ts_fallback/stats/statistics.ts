/** How a player plays. Only the statistics that a summary holds are counted. */

import type { Position, Setup, Statistic } from "../../workers/protocol";
import type { Action } from "../rules/action";
import { decisionsOf, type Hand } from "../rules/hand";
import type { Observation } from "../rules/observation";
import { bigBlindPlayer } from "../rules/setup";
import { streetOf } from "../rules/state";

const FROM_THE_BUTTON: Position[] = ["btn", "co", "hj", "utg"];

/** Counts and chances by statistic. */
class Tally {
  readonly counts: Partial<Record<Statistic, number>> = {};
  readonly chances: Partial<Record<Statistic, number>> = {};

  note(name: Statistic, isDone: boolean): void {
    this.counts[name] = (this.counts[name] ?? 0) + Number(isDone);
    this.chances[name] = (this.chances[name] ?? 0) + 1;
  }
}

interface Decision {
  seen: Observation;
  action: Action;
}

/** A tally for each player of a finished hand. */
export function tallyHand(hand: Hand): Tally[] {
  const tallies = hand.holes.map(() => new Tally());
  const decisions = decisionsOf(hand);
  const preflop = decisions.filter(({ seen }) => streetOf(seen.state) === 0);
  const raiser = countPreflop(preflop, tallies);
  for (const decision of decisions.slice(preflop.length)) {
    const { player } = decision.seen.legal;
    countPostflop(decision, player === raiser, tallies[player]!);
  }
  countWholeHand(hand, preflop, tallies);
  return tallies;
}

export function positionOf(setup: Setup, player: number): Position {
  if (player === bigBlindPlayer(setup)) return "bb";
  if (player <= 1 && setup.blinds[player]) return "sb";
  return FROM_THE_BUTTON[setup.stacks.length - 1 - player] ?? "early";
}

/** Gives the last raiser. */
function countPreflop(decisions: Decision[], tallies: Tally[]): number | undefined {
  const raisers: number[] = [];
  for (const { seen, action } of decisions) {
    const { player, raiseTo } = seen.legal;
    const tally = tallies[player]!;
    const raises = action.kind === "cbr";
    if (raisers.length === 1 && raiseTo) tally.note("three_bet", raises);
    if (raisers.length === 2 && player === raisers[0])
      tally.note("fold_to_three_bet", action.kind === "f");
    if (raises) raisers.push(player);
  }
  return raisers.at(-1);
}

function countPostflop({ seen, action }: Decision, raisedPreflop: boolean, tally: Tally): void {
  const { call } = seen.legal;
  const raises = action.kind === "cbr";
  if (raises || (call && action.kind === "cc")) tally.note("aggression", raises);
  if (!call && raisedPreflop && streetOf(seen.state) === 1) tally.note("continuation_bet", raises);
}

function countWholeHand(hand: Hand, preflop: Decision[], tallies: Tally[]): void {
  const { board, live } = hand.state;
  const winners = hand.awards?.map(({ player }) => player);
  for (const [player, tally] of tallies.entries()) {
    const own = preflop.filter(({ seen }) => seen.legal.player === player);
    const raised = own.some(({ action }) => action.kind === "cbr");
    const called = own.some(({ seen, action }) => action.kind === "cc" && seen.legal.call > 0);
    const showedDown = live.includes(player) && live.length > 1;
    tally.note("vpip", raised || called);
    tally.note("pfr", raised);
    if (board.length > 0 && own.at(-1)?.action.kind !== "f")
      tally.note("went_to_showdown", showedDown);
    if (showedDown && winners) tally.note("won_at_showdown", winners.includes(player));
  }
}
