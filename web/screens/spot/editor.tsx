import "./editor.css";
import { useState } from "preact/hooks";
import { CAST, type CharacterId } from "../../data/cast";
import { bySeat, seatingFrom } from "../../game/seating";
import { BigButton } from "../../ui/dock/big-button";
import { Rows } from "../../ui/dock/controls";
import { YourTurn } from "../../ui/dock/your-turn";
import { Felt } from "../../ui/felt/felt";
import type { Units } from "../../ui/parts/amounts";
import { CardFace } from "../../ui/parts/card";
import { CardPicker } from "../../ui/parts/card-picker";
import { FULL_BOARD } from "../../ui/parts/deck";
import { Icon } from "../../ui/parts/icon";
import { useKeys } from "../../ui/parts/keys";
import { counted, sentence } from "../../ui/parts/wording";
import { StudyTabs } from "../../ui/shell/study-tabs";
import { TopBar } from "../../ui/shell/top-bar";
import { ShareSheet } from "../../ui/transfer/share-sheet";
import type { Position } from "./position";
import { dropsEntries, type Spot, spotAddress, spotBeforeClearing, spotInHand } from "./spot";
import { TableSheet } from "./table-sheet";

const STREET_OF_BOARD: Record<number, string> = { 3: "flop", 4: "turn", 5: "river" };

interface Props {
  spot: Spot;
  /** It trails `spot` while the engine is asked. */
  position: Position;
  units: Units;
  onEdit: (part: Partial<Spot>) => void;
  onPlay: () => void;
}

type Panel = "table" | "cards" | "board" | "street" | "share";

function ActionSoFar({ position: { log, of }, units }: Pick<Props, "position" | "units">) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="log" aria-label="The action so far" tabIndex={0}>
      <ol>
        {log.map((entry, index) => (
          <li key={index} data-kind={entry.kind}>
            <span>{sentence(entry, log, of.cast, units)}</span>
            {"cards" in entry && entry.cards.map((card) => <CardFace key={card} card={card} />)}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Advice({ position, wasCleared }: { position: Position; wasCleared: boolean }) {
  const { of, actions, turn } = position;
  const unfit = of.actions.length - actions.length;
  if (unfit > 0)
    return <>Left out as not legal at this table: the last {counted(unfit, "action")}.</>;
  if (wasCleared) return <>Undo brings back what was cleared.</>;
  const toCome = turn ? of.board.slice(turn.observation.board.length) : [];
  if (toCome.length === 0) return <>Act for each player, then start.</>;
  return (
    <span class="to-come">
      To come:{" "}
      {toCome.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </span>
  );
}

/** The table as it would stand, with the engine's legal actions for whoever is next. */
export function Editor({ spot, position, units, onEdit, onPlay }: Props) {
  const { of, hero, positions, frame, actions, turn, boardDue } = position;
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = () => setPanel(null);
  const seating = seatingFrom(hero, of.cast.length);
  const isCurrent = of === spot;
  const play = turn ? onPlay : undefined;
  const isOwn = spot === spotInHand.value;
  const cleared = isOwn && spot.actions.length === 0 ? spotBeforeClearing.value : null;
  const editHand = (part: Partial<Spot>) => {
    spotBeforeClearing.value = null;
    onEdit(part);
  };
  const editTable = (part: Partial<Spot>) => {
    if (dropsEntries(spot, { ...spot, ...part })) spotBeforeClearing.value = spot;
    onEdit(part);
  };
  const restore = cleared ? () => editHand(cleared) : undefined;
  const undo = actions.length > 0 ? () => editHand({ actions: actions.slice(0, -1) }) : restore;
  useKeys({ s: play, u: undo });
  const tool = (label: string, onPress: (() => void) | undefined, look = "") => (
    <button type="button" class={`quiet filled ${look}`} disabled={!onPress} onClick={onPress}>
      {label}
    </button>
  );
  const pickBoard = { initial: spot.board, taken: spot.cards, onClose: close };
  const actor = turn && of.cast[turn.player];
  return (
    <main class="play spot">
      <TopBar>
        <button
          type="button"
          class="quiet"
          aria-label="Share this spot"
          onClick={() => setPanel("share")}
        >
          <Icon name="link" />
          <span class="when-roomy">Share</span>
        </button>
      </TopBar>
      <section class="spot-tools" aria-label="Set up a spot">
        <StudyTabs />
        <div class="tool-row">
          {tool("Table", () => setPanel("table"))}
          {tool("Cards", () => setPanel("cards"))}
          {tool("Board", () => setPanel("board"))}
          {tool("Undo", undo)}
          {tool("Start", play, "leading")}
        </div>
        <p class="note" role="status">
          <Advice position={position} wasCleared={cleared !== null} />
        </p>
      </section>
      <Felt cast={bySeat(of.cast, seating)} picture={{ frame, seating, positions }} units={units} />
      <section
        class="dock"
        aria-label="The next action"
        data-waits-for={isCurrent ? "action" : "table"}
      >
        {turn ? (
          <YourTurn
            turn={turn}
            units={units}
            whose={actor === "you" ? "Your" : `${CAST[actor as CharacterId].name}’s`}
            onAct={(action) => editHand({ actions: [...actions, action] })}
          />
        ) : (
          <Rows
            above={
              <p class="waiting" role="status">
                {boardDue
                  ? "The betting round is over."
                  : "You have no decision left in this hand."}
              </p>
            }
          >
            <BigButton
              slot="call"
              label={boardDue ? "Choose" : "Take back"}
              detail={boardDue ? `the ${STREET_OF_BOARD[boardDue]}` : "the last action"}
              keys={["n"]}
              onPress={boardDue ? () => setPanel("street") : undo}
            />
          </Rows>
        )}
      </section>
      <aside class="side">
        <h2>The action so far</h2>
        <ActionSoFar position={position} units={units} />
        <footer>
          Each start deals the cards that you have not chosen afresh, to fit this action.
        </footer>
      </aside>
      {panel === "table" && (
        <TableSheet
          spot={spot}
          positions={positions}
          units={units}
          onEdit={editTable}
          onRestore={restore}
          onClose={close}
        />
      )}
      {panel === "cards" && (
        <CardPicker
          title="Your cards"
          initial={spot.cards}
          taken={spot.board}
          count={[2, 2]}
          onPick={(cards) => onEdit({ cards })}
          onClose={close}
        />
      )}
      {(panel === "board" || panel === "street") && (
        <CardPicker
          {...pickBoard}
          title={panel === "board" ? "The board" : `The ${STREET_OF_BOARD[boardDue]}`}
          count={panel === "board" ? [0, FULL_BOARD] : [boardDue, boardDue]}
          onPick={(board) => editHand({ board })}
        />
      )}
      {panel === "share" && (
        <ShareSheet
          title="Share this spot"
          contents="Whoever opens it gets this table, your cards, the board and the action so far."
          address={() => spotAddress({ ...spot, actions })}
          onClose={close}
        />
      )}
    </main>
  );
}
