/** A tournament's levels and places. */

import type {
  FinishesReply,
  FinishesRequest,
  Schedule,
  ScheduleRequest,
} from "../../workers/protocol";
import { range } from "../builtins";
import { prizeEquities } from "../rules/prizes";
import { finishesOf, levelOf } from "../rules/tournament";

const LEVELS_AHEAD = 3;

export function schedule({ stakes, handsPerLevel, hand }: ScheduleRequest): Schedule {
  const levelAt = (number: number) => levelOf(number, stakes, handsPerLevel);
  const level = levelAt(hand);
  return {
    level,
    coming: range(LEVELS_AHEAD).map((n) => levelAt(hand + handsPerLevel * (n + 1))),
    handsLeft: level.lastHand - hand + 1,
    nextStakes: levelAt(hand + 1).stakes,
  };
}

export function finishes({ before, after, prizes = [] }: FinishesRequest): FinishesReply {
  return {
    finishes: finishesOf(before, after, prizes),
    equities: prizeEquities(prizes, before, after),
  };
}
