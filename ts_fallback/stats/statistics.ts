/** How a player plays. Only the statistics that a summary holds are counted. */

import type { Position, Setup, Statistic } from "../../workers/protocol";
import type { Action } from "../rules/action";
import { decisionsOf, type Hand } from "../rules/hand";
import type { Observation } from "../rules/observation";
import { bigBlindPlayer } from "../rules/setup";
import { streetOf } from "../rules/state";

const FROM_THE_BUTTON: Position[] = ["btn", "co", "hj", "utg"];

/** Counts and chances by statistic. */
class StatCounts {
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

/** The counts for each player of a finished hand. */
export function countStats(hand: Hand): StatCounts[] {
  const statsByPlayer = hand.holes.map(() => new StatCounts());
  const decisions = decisionsOf(hand);
  const preflop = decisions.filter(({ seen }) => streetOf(seen.state) === 0);
  const raiser = countPreflop(preflop, statsByPlayer);
  for (const decision of decisions.slice(preflop.length)) {
    const { player } = decision.seen.legal;
    countPostflop(decision, player === raiser, statsByPlayer[player]!);
  }
  countWholeHand(hand, preflop, statsByPlayer);
  return statsByPlayer;
}

export function preflopRaises(hand: Hand): number {
  const isRaise = ({ seen, action }: Decision) =>
    streetOf(seen.state) === 0 && action.kind === "cbr";
  return decisionsOf(hand).filter(isRaise).length;
}

export function positionOf(setup: Setup, player: number): Position {
  if (player === bigBlindPlayer(setup)) return "bb";
  if (player <= 1 && (setup.blinds[player] || setup.isBombPot)) return "sb";
  return FROM_THE_BUTTON[setup.stacks.length - 1 - player] ?? "early";
}

/** Gives the last raiser. */
function countPreflop(decisions: Decision[], statsByPlayer: StatCounts[]): number | undefined {
  const raisers: number[] = [];
  for (const { seen, action } of decisions) {
    const { player, raiseTo } = seen.legal;
    const stats = statsByPlayer[player]!;
    const raises = action.kind === "cbr";
    if (raisers.length === 1 && raiseTo) stats.note("three_bet", raises);
    if (raisers.length === 2 && player === raisers[0])
      stats.note("fold_to_three_bet", action.kind === "f");
    if (raises) raisers.push(player);
  }
  return raisers.at(-1);
}

function countPostflop(
  { seen, action }: Decision,
  raisedPreflop: boolean,
  stats: StatCounts,
): void {
  const { call } = seen.legal;
  const raises = action.kind === "cbr";
  if (raises || (call && action.kind === "cc")) stats.note("aggression", raises);
  if (!call && raisedPreflop && streetOf(seen.state) === 1) stats.note("continuation_bet", raises);
}

function countWholeHand(hand: Hand, preflop: Decision[], statsByPlayer: StatCounts[]): void {
  const { board, live } = hand.state;
  const winners = hand.awards?.map(({ player }) => player);
  for (const [player, stats] of statsByPlayer.entries()) {
    const own = preflop.filter(({ seen }) => seen.legal.player === player);
    const raised = own.some(({ action }) => action.kind === "cbr");
    const called = own.some(({ seen, action }) => action.kind === "cc" && seen.legal.call > 0);
    const showedDown = live.includes(player) && live.length > 1;
    if (!hand.state.setup.isBombPot) {
      stats.note("vpip", raised || called);
      stats.note("pfr", raised);
    }
    if (board.length > 0 && own.at(-1)?.action.kind !== "f")
      stats.note("went_to_showdown", showedDown);
    if (showedDown && winners) stats.note("won_at_showdown", winners.includes(player));
  }
}
