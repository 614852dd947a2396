import "./play-screen.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { preferences } from "../../app/preferences";
import { knockoutsShown, type Scene } from "../../game/dealer";
import { MOST_TABLES, type Room } from "../../game/room";
import { blindsOf, DEFAULT_RULES, yourPlayer } from "../../game/state";
import { Announcer } from "../../ui/dock/log";
import { placeName } from "../../ui/dock/places";
import { Felt } from "../../ui/felt/felt";
import { InTournament } from "../../ui/felt/hud";
import { GuideSlot } from "../../ui/guide/guide-slot";
import { formatBlinds, type Units } from "../../ui/parts/amounts";
import { Icon } from "../../ui/parts/icon";
import { useKeys } from "../../ui/parts/keys";
import { capitalised } from "../../ui/parts/wording";
import { TopBar } from "../../ui/shell/top-bar";
import { Dock, openReview } from "./dock";
import { useFinish } from "./finish";
import { LiveCoach } from "./lazy-parts";
import { LevelBar } from "./level-bar";
import { openSheet, type SheetName } from "./open-sheet";
import { PlaySheets } from "./play-sheets";
import { SideLog } from "./table-log";
import { TableTabs } from "./table-tabs";

/** Browsers allow no sound before the first tap or key, so its code is not needed until then. */
async function sound({ frame, hand }: Scene): Promise<void> {
  if (preferences.value.sounds === "off" || !navigator.userActivation?.hasBeenActive) return;
  const sounds = await import("./sounds").catch(() => null);
  sounds?.soundFrame(frame, hand.log, yourPlayer(hand));
}

/** Coming back to a table does not ring its last move again. */
const sounded = new WeakSet<object>();

function setSheet(name: SheetName | null): void {
  openSheet.value = name;
}

export function PlayScreen({ room }: { room: Room }) {
  const tab = room.front.value;
  const rules = tab?.table.rules ?? DEFAULT_RULES;
  const tables = room.tabs.value.length;
  const openAnother = tab && tables < MOST_TABLES ? () => setSheet("add") : undefined;
  const scene = tab?.dealer?.scene.value ?? null;
  const table = scene?.table ?? tab?.table;
  const { tournament } = rules;
  const { smallBlind, bigBlind } = table ? blindsOf(table) : rules.stakes;
  const knockouts = scene ? knockoutsShown(scene) : (table?.knockouts ?? []);
  const places: string[] = [];
  for (const { seat, place } of knockouts) places[seat] = placeName(place, knockouts);
  const units: Units = { unit: preferences.value.unit, bigBlind };
  const picture = scene && {
    ...scene,
    seating: scene.hand.seating,
    positions: scene.hand.positions,
  };

  const dealer = tab?.dealer;
  const isInHand = dealer && !dealer.isOver.value && !dealer.hasFolded.value;
  const isCoached = preferences.value.coach !== "off";
  const place = dealer?.place.value;
  const openStandings = () => setSheet(tournament && scene && "standings");
  const playAgain = () => {
    setSheet(null);
    if (tab) room.replace(tab, rules);
  };

  useFinish(dealer, () => setSheet(openSheet.value ?? "standings"));
  useKeys({
    i: openStandings,
    s: () => setSheet("setup"),
    o: openAnother,
    l: () => setSheet("log"),
    v: isInHand ? () => openReview(dealer.earlier.value.at(-1)?.id) : undefined,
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
          <span class="game">
            <span>{capitalised(rules.stakes.structure)}</span>{" "}
            {formatBlinds({ smallBlind, bigBlind })}
          </span>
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
          pool={room.pool}
          schedule={scene?.hand.schedule}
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
            finishes={places}
          />
        )}
      </InTournament.Provider>
      {isCoached && (
        <section class="coach-slot" aria-label="Coach">
          {dealer && <LiveCoach dealer={dealer} pool={room.pool} units={units} />}
        </section>
      )}
      <GuideSlot room={room} />
      <Dock room={room} units={units} onStandings={openStandings} onPlayAgain={playAgain} />
      <SideLog dealer={dealer} units={units} />
      <Announcer scene={scene} units={units} />
      <PlaySheets room={room} units={units} onPlayAgain={playAgain} />
    </main>
  );
}
