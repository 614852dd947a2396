import type { DealerContext } from "../../game/dealer";
import { bySeat, seatingFrom } from "../../game/seating";
import { LiveCoach } from "../coach/live-coach";
import { AgainButton } from "../dock/again-button";
import { Controls, HandOutcome, Rows } from "../dock/controls";
import { Announcer, Log } from "../dock/log";
import { Felt } from "../felt/felt";
import type { Units } from "../parts/amounts";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { type Scenario, useAttempts } from "./attempts";

interface Props {
  pool: DealerContext["pool"];
  scenario: Scenario;
  /** The screen that `onLeave` goes back to. */
  from: "Review" | "Spot";
  units: Units;
  onLeave: () => void;
}

/** Plays on from a scenario at a table of its own, of which nothing is stored. */
export function Retry({ pool, scenario, from, units, onLeave }: Props) {
  const { hero, reads } = scenario;
  const cast = scenario.cast.map((sitter, player) => (player === hero ? "you" : sitter));
  const seating = seatingFrom(hero, cast.length);
  const { attempt, dealer, error, again } = useAttempts(pool, scenario);
  useKeys({ escape: onLeave, v: onLeave });

  const scene = dealer?.scene.value;
  const between = (
    <Rows
      above={
        scene && dealer.isOver.value ? (
          <HandOutcome log={scene.hand.log} cast={cast} units={units} />
        ) : (
          <p class={error ? "waiting warning" : "waiting"} role="status">
            {error?.message ??
              (dealer ? "Nothing here counts." : "Dealing the unseen cards afresh…")}
          </p>
        )
      }
    >
      {dealer && (dealer.isOver.value || dealer.hasFolded.value) && <AgainButton onPress={again} />}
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
