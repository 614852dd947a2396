import "./play-screen.css";
import { useEffect, useState } from "preact/hooks";
import { describeEngine, engineStatus } from "../app/engine-status";
import { TopBar } from "../app/top-bar";
import { Felt } from "../felt/felt";
import { formatAmount, type Units } from "../parts/amounts";
import { Icon } from "../parts/icon";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { preferences } from "../settings/preferences";
import type { Scene } from "../table/dealer";
import type { Room } from "../table/room";
import { yourPlayer } from "../table/state";
import { Dock } from "./dock";
import { useKeys } from "./keys";
import { Announcer, Log } from "./log";
import { SetupSheet } from "./setup-sheet";
import { soundFrame } from "./sounds";

/** Your winnings at this table. A hand counts once its pots have been seen to be paid. */
function netSoFar({ table, hand, frame }: Scene): number {
  const unseen = frame.cause === "award" ? 0 : (hand.result?.net[yourPlayer(hand)] ?? 0);
  return table.net - unseen;
}

export function PlayScreen({ room }: { room: Room }) {
  const [sheet, setSheet] = useState<"setup" | "log" | null>(null);
  const dealer = room.dealer.value;
  const { rules, cast } = dealer.table.value;
  const { structure, smallBlind, bigBlind } = rules.stakes;
  const scene = dealer.scene.value;
  const units: Units = { unit: preferences.value.unit, bigBlind };
  const picture = scene && {
    ...scene,
    seating: scene.hand.seating,
    positions: scene.hand.positions,
  };
  const net = scene ? netSoFar(scene) : 0;
  const logTitle =
    net === 0
      ? "Log"
      : `Log · you are ${net > 0 ? "up" : "down"} ${formatAmount(Math.abs(net), units)}`;
  const close = () => setSheet(null);

  useKeys({ s: () => setSheet("setup"), l: () => setSheet("log") });
  useEffect(() => {
    if (scene && preferences.value.sounds === "on")
      soundFrame(scene.frame, scene.hand.log, yourPlayer(scene.hand));
  }, [scene]);

  return (
    <main class="play">
      <TopBar>
        <button
          type="button"
          class="quiet table-name"
          title="Change table (key S)"
          aria-haspopup="dialog"
          onClick={() => setSheet("setup")}
        >
          <span class="unseen">Change table: </span>
          <span class="structure">{capitalised(structure)}</span> {smallBlind}/{bigBlind}
          <span class="when-roomy">· {capitalised(rules.difficulty)}</span>
          <Icon name="down" />
        </button>
        <button
          type="button"
          class="quiet open-log"
          aria-label="Log"
          aria-haspopup="dialog"
          onClick={() => setSheet("log")}
        >
          <Icon name="log" />
        </button>
      </TopBar>
      <Felt cast={cast} picture={picture} units={units} />
      <Dock dealer={dealer} units={units} />
      <aside class="side">
        <h2>{logTitle}</h2>
        <Log scene={scene} units={units} />
        <footer>{describeEngine(engineStatus.value)}</footer>
      </aside>
      <Announcer scene={scene} units={units} />
      {sheet === "log" && (
        <Sheet title={logTitle} onClose={close}>
          <Log scene={scene} units={units} />
        </Sheet>
      )}
      {sheet === "setup" && (
        <SetupSheet
          current={rules}
          onClose={close}
          onSit={(chosen) => {
            room.moveTo(chosen);
            close();
          }}
        />
      )}
    </main>
  );
}
