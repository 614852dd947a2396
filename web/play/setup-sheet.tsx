import "./setup-sheet.css";
import { useState } from "preact/hooks";
import type { Stakes } from "../../workers/protocol";
import { describeExperts, engineStatus } from "../app/engine-status";
import { Avatar } from "../cast/avatar";
import { Choice } from "../parts/choice";
import { Icon } from "../parts/icon";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { MOST_TABLES, type Room, type Tab } from "../table/room";
import { DIFFICULTIES, SEAT_RANGE, STRUCTURES, type TableRules } from "../table/state";
import { pressOnce } from "./big-button";
import { GuestList } from "./guest-list";

const BIG_BLINDS = [2, 10, 20, 50, 100];
const DEPTHS = [10, 20, 40, 100, 200];
const ANTES = ["None", "Everyone", "Big blind"] as const;
const ANTES_PER_BIG_BLIND = 10;
/** How far from the centre the preview's seats lie, in percent. */
const PREVIEW_RADIUS = 50;

type Ante = (typeof ANTES)[number];

function anteOf({ ante, bigBlindAnte }: Stakes): Ante {
  if (ante > 0) return "Everyone";
  return bigBlindAnte > 0 ? "Big blind" : "None";
}

function forcedBets(bigBlind: number, ante: Ante): Partial<Stakes> {
  return {
    smallBlind: bigBlind / 2,
    bigBlind,
    ante: ante === "Everyone" ? Math.ceil(bigBlind / ANTES_PER_BIG_BLIND) : 0,
    bigBlindAnte: ante === "Big blind" ? bigBlind : 0,
  };
}

function SeatPicker({ rules, onChange }: { rules: TableRules; onChange: (seats: number) => void }) {
  const { seats, invited } = rules;
  const known = ["you", ...invited] as const;
  return (
    <div class="seat-picker">
      {Array.from({ length: seats }, (_, seat) => {
        const id = known[seat];
        const angle = (2 * Math.PI * seat) / seats;
        const style = {
          left: `${PREVIEW_RADIUS * (1 - Math.sin(angle))}%`,
          top: `${PREVIEW_RADIUS * (1 + Math.cos(angle))}%`,
        };
        return (
          <span key={seat} style={style} aria-hidden="true">
            {id ? <Avatar id={id} /> : <i class="avatar">?</i>}
          </span>
        );
      })}
      <button
        type="button"
        aria-label="Fewer seats"
        disabled={seats === SEAT_RANGE[0]}
        onClick={() => onChange(seats - 1)}
      >
        <Icon name="minus" />
      </button>
      <output>{seats} seats</output>
      <button
        type="button"
        aria-label="More seats"
        disabled={seats === SEAT_RANGE[1]}
        onClick={() => onChange(seats + 1)}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}

interface Props {
  room: Room;
  /** The table in front, whose set-up is the starting point. */
  tab: Tab;
  isAdding: boolean;
  onClose: () => void;
}

function Decision({ room, tab, isAdding, onClose, rules }: Props & { rules: TableRules }) {
  const tables = room.tabs.value.length;
  const then = (run: () => void) => (event: MouseEvent) =>
    pressOnce(event, () => {
      run();
      onClose();
    });
  if (isAdding || !tab.dealer) {
    return (
      <footer class="sit">
        {!isAdding && <p class="note">To change this table, bring it to this browser tab first.</p>}
        <button
          type="button"
          class="big call"
          disabled={tables >= MOST_TABLES}
          onClick={then(() => room.add(rules))}
        >
          <b>Take a seat</b> <small>in a new tab</small>
        </button>
      </footer>
    );
  }
  return (
    <footer class="sit">
      {!tab.dealer.isOver.value && (
        <p class="note">If you leave now, you check or fold this hand to its end.</p>
      )}
      {tables > 1 && (
        <button type="button" class="big fold" onClick={then(() => room.leave(tab))}>
          <b>Close table</b>
        </button>
      )}
      <button type="button" class="big call" onClick={then(() => room.replace(tab, rules))}>
        <b>Take a seat</b> <small>and leave this table</small>
      </button>
    </footer>
  );
}

export function SetupSheet(props: Props) {
  const [rules, setRules] = useState(props.tab.table.rules);
  const { stakes } = rules;
  const caveat = rules.difficulty === "expert" && describeExperts(engineStatus.value);
  const change = (part: Partial<TableRules>) => setRules({ ...rules, ...part });
  const restake = (part: Partial<Stakes>) => change({ stakes: { ...stakes, ...part } });
  return (
    <Sheet
      title={props.isAdding ? "Open another table" : "Choose your table"}
      onClose={props.onClose}
    >
      <div class="setup">
        <SeatPicker
          rules={rules}
          onChange={(seats) => change({ seats, invited: rules.invited.slice(0, seats - 1) })}
        />
        <GuestList
          invited={rules.invited}
          onChange={(invited) =>
            change({ invited, seats: Math.max(rules.seats, invited.length + 1) })
          }
        />
        <Choice
          title="Game"
          options={STRUCTURES}
          value={stakes.structure}
          label={capitalised}
          onChange={(structure) => restake({ structure })}
        />
        <Choice
          title="Opponents"
          options={DIFFICULTIES}
          value={rules.difficulty}
          label={capitalised}
          onChange={(difficulty) => change({ difficulty })}
        />
        {caveat && (
          <p class="note" role="status">
            {caveat}
          </p>
        )}
        <Choice
          title="Blinds"
          options={BIG_BLINDS}
          value={stakes.bigBlind}
          label={(big) => `${big / 2}/${big}`}
          onChange={(big) => restake(forcedBets(big, anteOf(stakes)))}
        />
        <Choice
          title="Stacks"
          options={DEPTHS}
          value={rules.depth}
          label={(depth) => `${depth} bb`}
          onChange={(depth) => change({ depth })}
        />
        <div class="pair">
          <Choice
            title="Ante"
            options={ANTES}
            value={anteOf(stakes)}
            label={String}
            onChange={(ante) => restake(forcedBets(stakes.bigBlind, ante))}
          />
          <Choice
            title="Straddle"
            options={["Off", "On"]}
            value={stakes.straddle ? "On" : "Off"}
            label={String}
            onChange={(choice) => restake({ straddle: choice === "On" })}
          />
        </div>
      </div>
      <Decision {...props} rules={rules} />
    </Sheet>
  );
}
