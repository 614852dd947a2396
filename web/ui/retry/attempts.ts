/** Plays on from a scenario. The attempt outlives its screen, so that Back finds it as it was. */

import { useMemo } from "preact/hooks";
import type { Card, Difficulty, HandRecord, Observation, Reads } from "../../../workers/protocol";
import { preferences } from "../../app/preferences";
import { CAST, type CharacterId, OPPONENT_IDS, type Sitter } from "../../data/cast";
import { newId } from "../../data/ids";
import { secureWords } from "../../game/chance";
import { Dealer, type DealerContext } from "../../game/dealer";
import { bySeat, seatingFrom } from "../../game/seating";
import { DEFAULT_RULES, openTable } from "../../game/state";
import { useReply } from "../parts/use-reply";
import { useStateFor } from "../parts/use-state-for";

/** Who plays for the strangers of an imported hand, unless you gave them a style. */
const STAND_IN: { id: CharacterId; difficulty: Difficulty } = { id: "owl", difficulty: "hard" };
const KEEPS_NOTHING: DealerContext["store"] = {
  save: async () => true,
  setAside: async () => {},
  handsOf: async () => [],
};

/** A point in a hand. Lists are by player, and the observation's cards are the hero's. */
export interface Scenario {
  observation: Observation;
  /** The next board cards, where they are chosen and not left to chance. */
  toCome?: Card[];
  hero: number;
  cast: Sitter[];
  reads: Reads;
  difficulty: Difficulty | undefined;
}

/** `scenario` is its JSON. */
let latest: { scenario: string; attempt: number; dealer: Dealer } | null = null;

/** The next attempt is then a first one. */
export function endAttempts(): void {
  latest?.dealer.close();
  latest = null;
}

function dealerFor(
  pool: DealerContext["pool"],
  { hero, cast: sitters, difficulty = STAND_IN.difficulty }: Scenario,
  record: HandRecord,
  attempt: number,
): Dealer {
  const seating = seatingFrom(hero, sitters.length);
  const cast = sitters.map((sitter, player) =>
    player === hero
      ? "you"
      : typeof sitter === "string"
        ? sitter
        : (OPPONENT_IDS.find((id) => CAST[id].style === sitter.style) ?? STAND_IN.id),
  );
  const table = {
    ...openTable({ ...DEFAULT_RULES, seats: cast.length, difficulty }, null),
    cast: bySeat(cast, seating),
    handNumber: attempt,
    hand: { id: newId(), record, seating },
  };
  const context = { pool, store: KEEPS_NOTHING, pace: () => preferences.value.pace };
  return new Dealer(table, context, () => {});
}

export function useAttempts(pool: DealerContext["pool"], scenario: Scenario) {
  const key = JSON.stringify(scenario);
  const kept = useMemo(() => (latest?.scenario === key ? latest : null), [key]);
  const [attempt, setAttempt] = useStateFor(key, kept?.attempt ?? 1);
  const { value: dealer, error } = useReply(
    async (signal) => {
      if (kept?.attempt === attempt) return kept.dealer;
      endAttempts();
      const { observation, reads, hero: viewer, toCome = [] } = scenario;
      const { hand } = await pool.ask(
        { op: "retry", observation, reads, seed: secureWords(), viewer, toCome },
        { signal },
      );
      signal.throwIfAborted();
      latest = { scenario: key, attempt, dealer: dealerFor(pool, scenario, hand, attempt) };
      return latest.dealer;
    },
    [key, attempt],
  );
  return { attempt, dealer, error, again: () => setAttempt(attempt + 1) };
}
