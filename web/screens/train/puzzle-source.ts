/** Where a puzzle comes from: a stored hand, or an error in the postflop trainer. */

import type { HandRecord, Reads, StakePots } from "../../../workers/protocol";
import type { Sitter } from "../../data/cast";
import { castOf, isTournamentHand } from "../../data/finished-hand";
import { stakePotsOf } from "../../data/grading/rake";
import { readsOf } from "../../data/grading/requests";
import { styled } from "../../data/grading/styles";
import { readAnswer } from "../../data/storage/answers";
import { readHand } from "../../data/storage/hands";
import { unitsOf } from "../../ui/hands/units";
import type { Units } from "../../ui/parts/amounts";
import type { TrainingContext } from "./exercises";
import { castFor, POSITIONS, readsFor } from "./postflop/brief";

export interface PuzzleSource {
  record: HandRecord;
  cast: Sitter[];
  reads: Reads;
  units: Units;
  rake: StakePots | undefined;
  hasReview: boolean;
  note: string;
}

export async function sourceOf(
  { pool, store }: TrainingContext,
  id: string,
): Promise<PuzzleSource> {
  const stored = await readHand(store, id);
  if (stored) {
    const hand = await styled(store, stored);
    const { record } = hand;
    const aim = record.setup.prizes
      ? `Prizes: ${record.setup.prizes.join(", ")}.`
      : "Count chips, not prizes.";
    return {
      record,
      cast: castOf(hand),
      reads: readsOf(hand),
      units: unitsOf(hand),
      rake: await stakePotsOf(pool, store, hand),
      hasReview: true,
      note: isTournamentHand(hand) ? `From a tournament. ${aim}` : "",
    };
  }
  const answer = await readAnswer(store, id);
  if (answer?.exercise !== "postflop" || !answer.missed)
    throw new Error("its hand is no longer in this browser");
  const { record, player, opponent } = answer.missed;
  return {
    record,
    cast: castFor(player, POSITIONS.indexOf(answer.rival), opponent),
    reads: readsFor(opponent),
    units: { unit: "big-blinds", bigBlind: record.setup.bigBlind },
    rake: undefined,
    hasReview: false,
    note: "From the postflop trainer.",
  };
}
