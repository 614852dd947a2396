import { useEffect, useState } from "preact/hooks";
import type { Pool } from "../../workers/pool";
import type { Difficulty, HandRecord } from "../../workers/protocol";
import type { CharacterId } from "../cast/cast";
import { LiveCoach } from "../coach/live-coach";
import { useReply } from "../coach/use-reply";
import { Felt } from "../felt/felt";
import type { Units } from "../parts/amounts";
import { Icon } from "../parts/icon";
import { BigButton } from "../play/big-button";
import { Controls, Outcome, Rows } from "../play/dock";
import { useKeys } from "../play/keys";
import { Announcer, Log } from "../play/log";
import { preferences } from "../settings/preferences";
import { secureWords } from "../table/chance";
import { Dealer, type House } from "../table/dealer";
import { DEFAULT_RULES, openTable } from "../table/state";
import type { Decision } from "./coach";
import { bySeat } from "./steps";
import type { Study } from "./study";

/** Who plays for the strangers of an imported hand: a balanced regular. */
const STAND_IN: { id: CharacterId; difficulty: Difficulty } = { id: "owl", difficulty: "hard" };
const KEEPS_NOTHING: House["store"] = {
  save: async () => true,
  setAside: async () => {},
  handsOf: async () => [],
};

interface Props {
  pool: Pool;
  study: Study;
  from: Decision;
  units: Units;
  onLeave: () => void;
}

function dealerFor(
  pool: Pool,
  { hand, hero, seating }: Study,
  record: HandRecord,
  attempt: number,
): Dealer {
  const difficulty = hand.table?.difficulty ?? STAND_IN.difficulty;
  const cast =
    hand.table?.cast ?? hand.players.map((_, player) => (player === hero ? "you" : STAND_IN.id));
  const table = {
    ...openTable({ ...DEFAULT_RULES, seats: cast.length, difficulty }, null),
    cast: bySeat(cast, seating),
    handNumber: attempt,
    hand: { id: hand.id, record, seating },
  };
  const house = { pool, store: KEEPS_NOTHING, pace: () => preferences.value.pace };
  return new Dealer(table, house, () => {});
}

/** Plays on from a decision at a table of its own, of which nothing is stored. */
export function Retry({ pool, study, from: { observation }, units, onLeave }: Props) {
  const { reads, seating, view } = study;
  const cast = study.cast.map((sitter, player) => (player === study.hero ? "you" : sitter));
  const [attempt, setAttempt] = useState(1);
  const { value: dealer, error } = useReply(
    async (signal) => {
      const request = { op: "retry", observation, reads, seed: secureWords() } as const;
      const { hand } = await pool.ask(request, { needsPython: true, signal });
      return dealerFor(pool, study, hand, attempt);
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
          <Icon name="left" /> Review
        </button>
        <h2>Retry {attempt}</h2>
        <button type="button" class="quiet" onClick={again}>
          <Icon name="again" /> Redeal
        </button>
      </header>
      <section class="coach-slot" aria-label="Coach">
        {dealer && <LiveCoach dealer={dealer} pool={pool} units={units} retry={{ cast, reads }} />}
      </section>
      <Felt
        cast={bySeat(cast, seating)}
        picture={scene ? { ...scene, seating, positions: view.positions } : null}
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
