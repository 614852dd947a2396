import "./play-screen.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { describeEngine, engineStatus } from "../app/engine-status";
import { preferences } from "../app/preferences";
import { TopBar } from "../app/top-bar";
import { Felt } from "../felt/felt";
import { GuideSlot } from "../guide/guide-slot";
import { InTournament } from "../hud/hud";
import { formatAmount, type Units } from "../parts/amounts";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { knockoutsShown, type Scene } from "../table/dealer";
import { MOST_TABLES, type Room } from "../table/room";
import { DEFAULT_RULES, stakesOf, yourPlayer } from "../table/state";
import { Dock, openReview } from "./dock";
import { useFinish } from "./finish";
import { LiveCoach, Setup, Standings } from "./lazy-parts";
import { LevelBar } from "./level-bar";
import { Announcer, Log } from "./log";
import { describeFinish, ordinal } from "./places";
import { TableTabs } from "./table-tabs";

/** Your winnings at this table. A hand counts once its pots have been seen to be paid. */
function netSoFar({ table, hand, frame }: Scene): number {
  const unseen = frame.cause === "award" ? 0 : (hand.result?.net[yourPlayer(hand)] ?? 0);
  return table.net - unseen;
}

function titleOfLog(scene: Scene | null, units: Units): string {
  const net = scene && !scene.table.rules.tournament ? netSoFar(scene) : 0;
  if (net === 0) return "Log";
  return `Log · you are ${net > 0 ? "up" : "down"} ${formatAmount(Math.abs(net), units)}`;
}

/** Browsers allow no sound before the first tap or key, so its code is not needed until then. */
async function sound({ frame, hand }: Scene): Promise<void> {
  if (preferences.value.sounds === "off" || !navigator.userActivation?.hasBeenActive) return;
  const sounds = await import("./sounds").catch(() => null);
  sounds?.soundFrame(frame, hand.log, yourPlayer(hand));
}

/** Coming back to a table does not ring its last move again. */
const sounded = new WeakSet<object>();

export function PlayScreen({ room }: { room: Room }) {
  const [sheet, setSheet] = useState<"setup" | "add" | "log" | "standings" | null>(null);
  const tab = room.front.value;
  const rules = tab?.table.rules ?? DEFAULT_RULES;
  const tables = room.tabs.value.length;
  const openAnother = tab && tables < MOST_TABLES ? () => setSheet("add") : undefined;
  const earlier = tab?.dealer?.earlier.value ?? [];
  const scene = tab?.dealer?.scene.value ?? null;
  const table = scene?.table ?? tab?.table;
  const { tournament } = rules;
  const { structure, smallBlind, bigBlind } = stakesOf(rules, table?.handNumber ?? 0);
  const knockouts = scene ? knockoutsShown(scene) : (table?.knockouts ?? []);
  const absences: string[] = [];
  for (const { seat, place } of knockouts) absences[seat] = `Out · ${ordinal(place)}`;
  const units: Units = { unit: preferences.value.unit, bigBlind };
  const picture = scene && {
    ...scene,
    seating: scene.hand.seating,
    positions: scene.hand.positions,
  };
  const logTitle = titleOfLog(scene, units);
  const close = () => setSheet(null);

  const dealer = tab?.dealer;
  const isInHand = dealer && !dealer.isOver.value && !dealer.hasFolded.value;
  const isCoached = preferences.value.coach !== "off";
  const place = dealer?.place.value;
  const openStandings = () => setSheet(tournament && scene && "standings");
  const playAgain = () => {
    close();
    if (tab) room.replace(tab, rules);
  };

  useFinish(dealer, () => setSheet((open) => open ?? "standings"));
  useKeys({
    i: openStandings,
    s: () => setSheet("setup"),
    o: openAnother,
    l: () => setSheet("log"),
    v: isInHand ? () => openReview(earlier.at(-1)?.id) : undefined,
  });
  // A change of table is a cut: nothing is dealt or moved.
  useLayoutEffect(() => {
    for (const animation of document.getAnimations()) animation.finish();
  }, [tab?.table.id]);
  useEffect(() => {
    if (!scene || sounded.has(scene)) return;
    sounded.add(scene);
    void sound(scene);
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
            class="quiet"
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
      {table && tournament && (
        <LevelBar
          table={table}
          tournament={tournament}
          playersLeft={rules.seats - knockouts.length}
          isOver={Boolean(place)}
          onOpen={openStandings}
        />
      )}
      <InTournament.Provider value={Boolean(tournament)}>
        {tab && (
          <Felt
            tableId={tab.table.id}
            cast={tab.table.cast}
            picture={picture}
            units={units}
            absences={absences}
          />
        )}
      </InTournament.Provider>
      {isCoached && (
        <section class="coach-slot" aria-label="Coach">
          {dealer && (
            <LiveCoach key={tab.table.id} dealer={dealer} pool={room.pool} units={units} />
          )}
        </section>
      )}
      <GuideSlot room={room} />
      <Dock room={room} units={units} onStandings={openStandings} onPlayAgain={playAgain} />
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
        <Sheet title={sheet === "add" ? "Open another table" : "Choose your table"} onClose={close}>
          <Setup room={room} tab={tab} isAdding={sheet === "add"} onClose={close} />
        </Sheet>
      )}
      {scene && tournament && sheet === "standings" && (
        <Sheet title={place ? describeFinish(place, rules.seats) : "Standings"} onClose={close}>
          <Standings
            scene={scene}
            tournament={tournament}
            units={units}
            onPlayAgain={place ? playAgain : undefined}
          />
        </Sheet>
      )}
    </main>
  );
}
