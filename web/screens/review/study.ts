import type { Pool } from "../../../workers/pool";
import type { Decision, HandView, Reads, Seating, StakePots } from "../../../workers/protocol";
import type { Sitter } from "../../data/cast";
import { castOf, type FinishedHand } from "../../data/finished-hand";
import { stakePotsOf } from "../../data/grading/rake";
import { decisionsOf, readsOf } from "../../data/grading/requests";
import { recallSolved } from "../../data/grading/solved-reviews";
import type { SolvedReviews } from "../../data/ledger/ledger";
import type { Store } from "../../data/storage/store";
import { seatingFrom } from "../../game/seating";
import { type Step, stepsOf } from "./steps";

/** A hand as one of its players, the hero, saw it. With no hero, it is as a watcher saw it. */
export interface Study {
  hand: FinishedHand;
  hero: number | null;
  view: HandView;
  steps: Step[];
  decisions: Decision[];
  /** From earlier visits. */
  solved: SolvedReviews;
  /** By player. */
  cast: Sitter[];
  reads: Reads;
  rake: StakePots | undefined;
  seating: Seating;
}

export function hasKnownCards({ record }: FinishedHand, player: number): boolean {
  return record.holes[player]?.length === 2;
}

export async function openStudy(
  pool: Pool,
  store: Store | null,
  hand: FinishedHand,
  hero: number | null,
  signal: AbortSignal,
): Promise<Study> {
  const [view, decisions, solved, rake] = await Promise.all([
    pool.ask({ op: "view", hand: hand.record, viewer: hero }, { signal }),
    hero !== null && hasKnownCards(hand, hero) ? decisionsOf(pool, hand, hero, signal) : [],
    store ? recallSolved(store, hand) : {},
    stakePotsOf(pool, store, hand),
  ]);
  return {
    hand,
    hero,
    view,
    steps: stepsOf(view, hero),
    decisions,
    solved,
    cast: castOf(hand),
    reads: readsOf(hand),
    rake,
    seating: seatingFrom(hero ?? 0, hand.players.length),
  };
}
