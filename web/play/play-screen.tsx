import "./play-screen.css";
import { useEffect, useState } from "preact/hooks";
import { describeEngine, engineStatus } from "../app/engine-status";
import { TopBar } from "../app/top-bar";
import { Felt } from "../felt/felt";
import { GuideSlot } from "../learn/guide-slot";
import { formatAmount, type Units } from "../parts/amounts";
import { Icon } from "../parts/icon";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { preferences } from "../settings/preferences";
import type { Scene } from "../table/dealer";
import { MOST_TABLES, type Room } from "../table/room";
import { DEFAULT_RULES, yourPlayer } from "../table/state";
import { Dock, openReview } from "./dock";
import { useKeys } from "./keys";
import { LazyCoach } from "./lazy-coach";
import { Announcer, Log } from "./log";
import { SetupSheet } from "./setup-sheet";
import { soundFrame } from "./sounds";
import { TableTabs } from "./table-tabs";

/** Your winnings at this table. A hand counts once its pots have been seen to be paid. */
function netSoFar({ table, hand, frame }: Scene): number {
  const unseen = frame.cause === "award" ? 0 : (hand.result?.net[yourPlayer(hand)] ?? 0);
  return table.net - unseen;
}

export function PlayScreen({ room }: { room: Room }) {
  const [sheet, setSheet] = useState<"setup" | "add" | "log" | null>(null);
  const tab = room.front.value;
  const rules = tab?.table.rules ?? DEFAULT_RULES;
  const tables = room.tabs.value.length;
  const openAnother = tab && tables < MOST_TABLES ? () => setSheet("add") : undefined;
  const earlier = tab?.dealer?.earlier.value ?? [];
  const { structure, smallBlind, bigBlind } = rules.stakes;
  const scene = tab?.dealer?.scene.value ?? null;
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

  const dealer = tab?.dealer;
  const isInHand = dealer && !dealer.isOver.value && !dealer.hasFolded.value;
  const isCoached = preferences.value.coach !== "off";

  useKeys({
    s: () => setSheet("setup"),
    o: openAnother,
    l: () => setSheet("log"),
    v: isInHand ? () => openReview(earlier.at(-1)?.id) : undefined,
  });
  useEffect(() => {
    if (scene && preferences.value.sounds === "on")
      soundFrame(scene.frame, scene.hand.log, yourPlayer(scene.hand));
  }, [scene]);

  return (
    <main class="play">
      <TopBar>
        {tables > 1 && <TableTabs room={room} />}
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
        {openAnother && (
          <button
            type="button"
            class="quiet add-table"
            aria-label="Open another table"
            title="Open another table (key O)"
            aria-haspopup="dialog"
            onClick={openAnother}
          >
            <Icon name="plus" />
          </button>
        )}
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
      {tab && <Felt key={tab.table.id} cast={tab.table.cast} picture={picture} units={units} />}
      {isCoached && (
        <section class="coach-slot" aria-label="Coach">
          {dealer && (
            <LazyCoach key={tab.table.id} dealer={dealer} pool={room.pool} units={units} />
          )}
        </section>
      )}
      <GuideSlot room={room} />
      <Dock room={room} units={units} />
      <aside class="side">
        <h2>{logTitle}</h2>
        <Log scene={scene} earlier={earlier} units={units} />
        <footer>{describeEngine(engineStatus.value)}</footer>
      </aside>
      <Announcer scene={scene} units={units} />
      {sheet === "log" && (
        <Sheet title={logTitle} onClose={close}>
          <Log scene={scene} earlier={earlier} units={units} />
        </Sheet>
      )}
      {tab && (sheet === "setup" || sheet === "add") && (
        <SetupSheet room={room} tab={tab} isAdding={sheet === "add"} onClose={close} />
      )}
    </main>
  );
}
