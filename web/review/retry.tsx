import { useEffect, useState } from "preact/hooks";
import type { Reads } from "../../workers/coach-protocol";
import type { Difficulty, HandRecord, Observation } from "../../workers/protocol";
import { preferences } from "../app/preferences";
import type { CharacterId } from "../cast/cast";
import type { Sitter } from "../cast/sitter";
import { LiveCoach } from "../coach/live-coach";
import { Felt } from "../felt/felt";
import type { Units } from "../parts/amounts";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { useReply } from "../parts/use-reply";
import { BigButton } from "../play/big-button";
import { Controls, Outcome, Rows } from "../play/dock";
import { Announcer, Log } from "../play/log";
import { newId, secureWords } from "../table/chance";
import { Dealer, type House } from "../table/dealer";
import { DEFAULT_RULES, openTable } from "../table/state";
import { bySeat, seatingFrom } from "./steps";

/** Who plays for the strangers of an imported hand: a balanced regular. */
const STAND_IN: { id: CharacterId; difficulty: Difficulty } = { id: "owl", difficulty: "hard" };
const KEEPS_NOTHING: House["store"] = {
  save: async () => true,
  setAside: async () => {},
  handsOf: async () => [],
};

/** A point in a hand. Lists are by player, and the observation's cards are the hero's. */
export interface Scenario {
  observation: Observation;
  hero: number;
  cast: Sitter[];
  reads: Reads;
  difficulty: Difficulty | undefined;
}

interface Props {
  pool: House["pool"];
  scenario: Scenario;
  /** The screen that `onLeave` goes back to. */
  from: "Review" | "Spot";
  units: Units;
  onLeave: () => void;
}

function dealerFor(
  pool: House["pool"],
  { hero, cast: sitters, difficulty = STAND_IN.difficulty }: Scenario,
  record: HandRecord,
  attempt: number,
): Dealer {
  const seating = seatingFrom(hero, sitters.length);
  const cast = sitters.map((sitter, player) =>
    player === hero ? "you" : typeof sitter === "string" ? sitter : STAND_IN.id,
  );
  const table = {
    ...openTable({ ...DEFAULT_RULES, seats: cast.length, difficulty }, null),
    cast: bySeat(cast, seating),
    handNumber: attempt,
    hand: { id: newId(), record, seating },
  };
  const house = { pool, store: KEEPS_NOTHING, pace: () => preferences.value.pace };
  return new Dealer(table, house, () => {});
}

/** Plays on from a scenario at a table of its own, of which nothing is stored. */
export function Retry({ pool, scenario, from, units, onLeave }: Props) {
  const { observation, hero, reads } = scenario;
  const cast = scenario.cast.map((sitter, player) => (player === hero ? "you" : sitter));
  const seating = seatingFrom(hero, cast.length);
  const [attempt, setAttempt] = useState(1);
  const { value: dealer, error } = useReply(
    async (signal) => {
      const request = {
        op: "retry",
        observation,
        reads,
        seed: secureWords(),
        viewer: hero,
      } as const;
      const { hand } = await pool.ask(request, { needsPython: true, signal });
      return dealerFor(pool, scenario, hand, attempt);
    },
    [attempt],
  );
  useEffect(() => () => dealer?.close(), [dealer]);
  const again = () => setAttempt(attempt + 1);
  useKeys({ escape: onLeave, v: onLeave });

  const scene = dealer?.scene.value;
  const between = (
    <Rows
      above={
        scene && dealer.isOver.value ? (
          <Outcome log={scene.hand.log} cast={cast} units={units} />
        ) : (
          <p class={error ? "waiting warning" : "waiting"} role="status">
            {error?.message ??
              (dealer ? "Nothing here counts." : "Dealing the unseen cards afresh…")}
          </p>
        )
      }
    >
      {dealer && (dealer.isOver.value || dealer.hasFolded.value) && (
        <BigButton
          slot="call"
          label="Again"
          detail="with new cards"
          keys={["n", " "]}
          onPress={again}
        />
      )}
    </Rows>
  );
  return (
    <main class="play retry">
      <header class="top-bar">
        <button type="button" class="quiet" title="Key Escape" onClick={onLeave}>
          <Icon name="left" /> {from}
        </button>
        <h2>
          {from === "Review" ? "Retry" : "Attempt"} {attempt}
        </h2>
        <button type="button" class="quiet" onClick={again}>
          <Icon name="again" /> Redeal
        </button>
      </header>
      <section class="coach-slot" aria-label="Coach">
        {dealer && <LiveCoach dealer={dealer} pool={pool} units={units} retry={{ cast, reads }} />}
      </section>
      <Felt
        cast={bySeat(cast, seating)}
        picture={scene ? { ...scene, seating, positions: scene.hand.positions } : null}
        units={units}
      />
      <section
        class="dock"
        aria-label="Your actions"
        data-waits-for={dealer?.waitsFor.value ?? "table"}
      >
        {dealer ? (
          <Controls dealer={dealer} units={units}>
            {between}
          </Controls>
        ) : (
          between
        )}
      </section>
      <aside class="side">
        <h2>The same spot, with the unseen cards dealt afresh</h2>
        <Log scene={scene ?? null} earlier={[]} cast={cast} units={units} />
        <footer>Nothing here counts towards your winnings or statistics.</footer>
      </aside>
      <Announcer scene={scene ?? null} cast={cast} units={units} />
    </main>
  );
}
