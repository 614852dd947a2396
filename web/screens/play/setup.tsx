import "./setup.css";
import { signal } from "@preact/signals";
import type { Stakes } from "../../../workers/protocol";
import { describeExperts, engineStatus } from "../../app/engine-status";
import { DIFFICULTIES, SEAT_RANGE, STRUCTURES, type TableRules } from "../../data/table";
import { MOST_TABLES, type Room, type Tab } from "../../game/room";
import { DEPTHS } from "../../game/state";
import { Avatar } from "../../ui/cast/avatar";
import { pressOnce } from "../../ui/dock/big-button";
import { Choice } from "../../ui/parts/choice";
import { Icon } from "../../ui/parts/icon";
import { capitalised } from "../../ui/parts/wording";
import { GuestList } from "./guest-list";
import { openSheet } from "./open-sheet";
import {
  ANTES,
  anteOf,
  type Choices,
  FORMATS,
  formatOf,
  HANDS_PER_LEVEL,
  PAYOUTS,
  payoutOf,
  rulesOf,
  withAnte,
  withBigBlind,
  withFormat,
} from "./setup-choices";

const BIG_BLINDS = [2, 10, 20, 50, 100];
const TOURNAMENT_DEPTHS = [25, 50, 75, 150, 250];
const NO_SOLVER = "Opponents play for chips here: playing for prizes needs WebAssembly and Python.";
/** How far from the centre the preview's seats lie, in percent. */
const PREVIEW_RADIUS = 50;

/** Null until something is chosen. It lasts as long as the sheet is open, also behind a lesson. */
const chosen = signal<Choices | null>(null);
openSheet.subscribe(() => {
  chosen.value = null;
});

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
  const cost = tab.table.rules.tournament
    ? !tab.dealer.place.value && "give up this tournament"
    : !tab.dealer.isOver.value && "check or fold this hand to its end";
  return (
    <footer class="sit">
      {cost && <p class="note">If you leave now, you {cost}.</p>}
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

export function Setup(props: Props) {
  const choices = chosen.value ?? props.tab.table.rules;
  const rules = rulesOf(choices);
  const { stakes, tournament } = rules;
  const isForPrizes = rules.difficulty === "hard" && Boolean(tournament?.prizes?.[1]);
  const caveat =
    (rules.difficulty === "expert" && describeExperts(engineStatus.value)) ||
    (isForPrizes && engineStatus.value?.python === "unavailable" && NO_SOLVER);
  const change = (part: Partial<Choices>) => {
    chosen.value = { ...choices, ...part };
  };
  const restake = (part: Partial<Stakes>) => change({ stakes: { ...stakes, ...part } });
  return (
    <>
      <div class="setup">
        <Choice
          title="Format"
          options={FORMATS}
          value={formatOf(rules)}
          label={String}
          onChange={(format) => change(withFormat(choices, format))}
        />
        <SeatPicker rules={rules} onChange={(seats) => change({ seats })} />
        <GuestList rules={rules} onChange={change} />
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
        {tournament ? (
          <Choice
            title={`Speed: blinds start at ${stakes.smallBlind}/${stakes.bigBlind} and rise every ${tournament.handsPerLevel} hands`}
            options={Object.values(HANDS_PER_LEVEL)}
            value={tournament.handsPerLevel}
            label={(hands) =>
              Object.entries(HANDS_PER_LEVEL).find(([, each]) => each === hands)?.[0]
            }
            onChange={(handsPerLevel) =>
              change({ tournament: { ...choices.tournament, handsPerLevel } })
            }
          />
        ) : (
          <Choice
            title="Blinds"
            options={BIG_BLINDS}
            value={stakes.bigBlind}
            label={(big) => `${big / 2}/${big}`}
            onChange={(big) => restake(withBigBlind(stakes, big))}
          />
        )}
        {tournament?.prizes && rules.seats > SEAT_RANGE[0] && (
          <Choice
            title={`Prizes, in points: ${tournament.prizes.join(", ")}`}
            options={PAYOUTS}
            value={payoutOf(choices)}
            label={String}
            onChange={(payout) => change({ payout })}
          />
        )}
        <Choice
          title="Stacks"
          options={tournament ? TOURNAMENT_DEPTHS : DEPTHS}
          value={rules.depth}
          label={(depth) => `${depth} bb`}
          onChange={(depth) => change({ depth })}
        />
        <div class={tournament ? undefined : "pair"}>
          <Choice
            title="Ante"
            options={ANTES}
            value={anteOf(stakes)}
            label={String}
            onChange={(ante) => restake(withAnte(stakes, ante))}
          />
          {!tournament && (
            <Choice
              title="Straddle"
              options={["Off", "On"]}
              value={stakes.straddle ? "On" : "Off"}
              label={String}
              onChange={(choice) => restake({ straddle: choice === "On" })}
            />
          )}
        </div>
        <p class="note">
          <a href="#/learn/structures">Limits, antes and straddles</a> ·{" "}
          <a href="#/learn/styles">The eight styles</a>
        </p>
      </div>
      <Decision {...props} rules={rules} />
    </>
  );
}
