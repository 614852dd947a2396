import "./setup-sheet.css";
import { useState } from "preact/hooks";
import type { Stakes, Structure } from "../../workers/protocol";
import { Avatar } from "../cast/avatar";
import { OPPONENT_IDS } from "../cast/cast";
import { Choice } from "../parts/choice";
import { Icon } from "../parts/icon";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { DIFFICULTIES, SEAT_RANGE, type TableRules } from "../table/state";

const STRUCTURES: Structure[] = ["no-limit", "pot-limit", "fixed-limit"];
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

function SeatPicker({ seats, onChange }: { seats: number; onChange: (seats: number) => void }) {
  const faces = (["you", ...OPPONENT_IDS] as const).slice(0, seats);
  return (
    <div class="seat-picker">
      {faces.map((id, seat) => {
        const angle = (2 * Math.PI * seat) / seats;
        const style = {
          left: `${PREVIEW_RADIUS * (1 - Math.sin(angle))}%`,
          top: `${PREVIEW_RADIUS * (1 + Math.cos(angle))}%`,
        };
        return (
          <span key={id} style={style}>
            <Avatar id={id} />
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
  current: TableRules;
  onSit: (rules: TableRules) => void;
  onClose: () => void;
}

export function SetupSheet({ current, onSit, onClose }: Props) {
  const [rules, setRules] = useState(current);
  const { stakes } = rules;
  const change = (part: Partial<TableRules>) => setRules({ ...rules, ...part });
  const restake = (part: Partial<Stakes>) => change({ stakes: { ...stakes, ...part } });
  return (
    <Sheet title="Choose your table" onClose={onClose}>
      <div class="setup">
        <SeatPicker seats={rules.seats} onChange={(seats) => change({ seats })} />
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
      <button type="button" class="big call sit" onClick={() => onSit(rules)}>
        <b>Take a seat</b> <small>and leave this table</small>
      </button>
    </Sheet>
  );
}
