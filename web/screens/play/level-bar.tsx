import type { TableState, Tournament } from "../../data/table";
import { stakesOf } from "../../game/state";
import { handsUntilRise, levelOf } from "../../game/tournament";
import { Icon } from "../../ui/parts/icon";

interface Props {
  table: TableState;
  tournament: Tournament;
  playersLeft: number;
  isOver: boolean;
  onOpen: () => void;
}

/** Where the tournament stands. It opens the standings. */
export function LevelBar({ table, tournament, playersLeft, isOver, onOpen }: Props) {
  const { rules, handNumber } = table;
  const { ante, bigBlindAnte } = stakesOf(rules, handNumber);
  const hands = handsUntilRise(tournament, handNumber);
  const countdown = hands === 1 ? "Rises next hand" : `Rises in ${hands} hands`;
  return (
    <button
      type="button"
      class="quiet level-bar"
      title="Standings and levels (key I)"
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span>
        <b>Level {levelOf(tournament, handNumber)}</b>
        {ante + bigBlindAnte > 0 && ` · ante ${(ante + bigBlindAnte).toLocaleString("en")}`}
      </span>{" "}
      <span class={hands === 1 && !isOver ? "warning" : undefined}>
        {isOver ? "Finished" : countdown}
      </span>{" "}
      <span>
        <b>{playersLeft}</b> of {rules.seats} left <Icon name="right" />
      </span>
    </button>
  );
}
