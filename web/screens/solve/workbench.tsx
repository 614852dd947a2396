import { useMemo, useRef, useState } from "preact/hooks";
import type { Card } from "../../../workers/protocol";
import { openSubscreen } from "../../app/route";
import { secureWords, shuffled } from "../../game/chance";
import type { Room } from "../../game/room";
import { BigButton } from "../../ui/dock/big-button";
import { MoveButtons } from "../../ui/dock/move-buttons";
import { type Lock, MOST_LOCKS, type SolveSpot, solveSpot } from "../../ui/lab/solve-spot";
import { CardPicker } from "../../ui/parts/card-picker";
import { DECK, FULL_BOARD } from "../../ui/parts/deck";
import { frequency } from "../../ui/parts/figures";
import { useKeys } from "../../ui/parts/keys";
import { counted } from "../../ui/parts/wording";
import { ShareSheet } from "../../ui/transfer/share-sheet";
import { CopySheet } from "./copy-sheet";
import { EditSheet } from "./edit-sheet";
import { EVERY_HOLDING, measureOf } from "./figures";
import { Line } from "./line";
import { solveAddress } from "./link";
import { LockSheet } from "./lock-sheet";
import { type Place, placeOf, withStep } from "./place";
import { randomFlop } from "./presets";
import { Reading } from "./reading";
import { lineFrom } from "./solving";
import { Method, Status } from "./status";
import { useLegs } from "./use-legs";
import { unitsOf } from "./wording";

const ENDINGS = {
  fold: "The hand ends with this fold.",
  showdown: "The hands are shown.",
  "all-in": "Both are all in.",
  card: "",
};

type Panel = "board" | "edit" | "lock" | "share" | { copy: 0 | 1 };

function change(part: Partial<SolveSpot>): void {
  solveSpot.value = { ...(solveSpot.value as SolveSpot), ...part };
}

/** The first street's actions and locks stay, as far as they fit. Paint was for the old cards. */
function withBoard({ table, path, depth, locks }: SolveSpot, board: Card[]): Partial<SolveSpot> {
  const line = board.length === table.board.length ? lineFrom(path.slice(0, depth), 0) : [];
  const kept = locks.filter(
    (lock) => lock.character && lineFrom(lock.path, 0).length === lock.path.length,
  );
  return {
    table: { ...table, board },
    path: line,
    depth: line.length,
    locks: kept.map((lock) => ({ ...lock, squares: {}, kinds: {} })),
    ...(board.length !== table.board.length && { exact: [], given: 0 }),
  };
}

function Actions({ place, isStale }: { place: Place; isStale: boolean }) {
  const { spot, point, free, path } = place;
  const { player, moves, actions, end } = point.node;
  const step = (to: string) => change(withStep(place, to));
  if (player === null) {
    const unseen = DECK.filter((card) => !point.street.table.board.includes(card));
    return (
      <div class="buttons even">
        <BigButton
          slot="fold"
          label="Back"
          detail={end ? ENDINGS[end] : ""}
          keys={["u"]}
          onPress={() => change({ depth: path.length - 1 })}
        />
        {end === "card" && (
          <BigButton
            slot="call"
            label="Random card"
            keys={["n"]}
            onPress={isStale ? undefined : () => step(shuffled(unseen, secureWords)[0] as Card)}
          />
        )}
      </div>
    );
  }
  const [mix, unlocked] = [point, free].map(
    (one) => one && measureOf(one, player as 0 | 1)(EVERY_HOLDING)?.mix,
  );
  return (
    <MoveButtons
      moves={moves}
      units={unitsOf(spot)}
      note={(at) =>
        `${frequency(mix?.[at] ?? 0)}${unlocked ? `, was ${frequency(unlocked[at] ?? 0)}` : ""}`
      }
      onPick={isStale ? undefined : (at) => step(actions[at] as string)}
    />
  );
}

export function Workbench({ room, spot }: { room: Room; spot: SolveSpot }) {
  const { pool } = room;
  const work = useLegs(pool, spot);
  const fresh = useMemo(() => work.legs && placeOf(spot, work.legs), [work.legs, spot]);
  const last = useRef(fresh);
  last.current = fresh ?? last.current;
  const place = last.current;
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = () => setPanel(null);
  const goTo = (depth: number) => change({ depth });
  const [depth, most] = [place?.path.length ?? 0, place?.steps.length ?? 0];
  const hasRoom = fresh?.lock || spot.locks.length < MOST_LOCKS;
  const canLock =
    fresh && hasRoom && fresh.point.node.player !== null && fresh.path.length >= spot.given;
  const play =
    fresh && fresh.point.node.player !== null ? () => openSubscreen("#/solve?play") : undefined;
  const newFlop = () => change(withBoard(spot, randomFlop()));
  useKeys({
    arrowleft: depth > 0 ? () => goTo(depth - 1) : undefined,
    arrowright: depth < most ? () => goTo(depth + 1) : undefined,
    b: newFlop,
    e: () => setPanel("edit"),
    l: canLock ? () => setPanel("lock") : undefined,
    p: play,
  });
  const tool = (label: string, onPress: (() => void) | undefined) => (
    <button type="button" class="quiet filled" disabled={!onPress} onClick={onPress}>
      {label}
    </button>
  );
  const setLock = (lock: Lock | null) => {
    const others = spot.locks.filter((other) => String(other.path) !== String(place?.path));
    change({ locks: lock ? [...others, lock] : others });
  };
  return (
    <main class="solve" data-stale={!fresh}>
      <h2 class="unseen">Solve</h2>
      <div class="tool-row solve-tools">
        {tool("Board", () => setPanel("board"))}
        {tool("New flop", newFlop)}
        {tool("Edit", () => setPanel("edit"))}
        {tool(
          fresh?.lock ? "Locked" : hasRoom ? "Lock" : `${MOST_LOCKS} locks`,
          canLock ? () => setPanel("lock") : undefined,
        )}
        {tool("Play", play)}
      </div>
      {place && <Line place={place} onGo={goTo} />}
      <Status work={work} place={place} />
      {place && (
        <>
          <Reading
            pool={pool}
            place={place}
            onDeal={(card) => fresh && change(withStep(fresh, card))}
          >
            {(player) => (
              <>
                <div class="tool-row">
                  {tool("Copy a range", () => setPanel({ copy: player }))}
                  {tool("Share", () => setPanel("share"))}
                  {spot.locks.length > 0 &&
                    tool(`Clear ${counted(spot.locks.length, "lock")}`, () =>
                      change({ locks: [] }),
                    )}
                </div>
                <Method work={work} place={place} />
              </>
            )}
          </Reading>
          <section class="dock" aria-label="The next action">
            <Actions place={place} isStale={!fresh} />
          </section>
        </>
      )}
      {panel === "board" && (
        <CardPicker
          title="The board"
          initial={spot.table.board}
          taken={[]}
          count={[3, FULL_BOARD]}
          onPick={(board) => change(withBoard(spot, board))}
          onClose={close}
        />
      )}
      {panel === "edit" && (
        <EditSheet
          room={room}
          spot={spot}
          onDone={(edited) => {
            if (edited !== spot) change({ ...edited, path: spot.path.slice(0, spot.depth) });
            close();
          }}
        />
      )}
      {panel === "lock" && place && (
        <LockSheet pool={pool} place={place} onLock={setLock} onClose={close} />
      )}
      {panel === "share" && (
        <ShareSheet
          title="Share this solve"
          contents="Whoever opens it gets these ranges, sizes and locks, solved on their own device."
          address={() => solveAddress(spot)}
          onClose={close}
        />
      )}
      {typeof panel === "object" && panel && place && (
        <CopySheet place={place} player={panel.copy} onClose={close} />
      )}
    </main>
  );
}
