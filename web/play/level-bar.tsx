import { Icon } from "../parts/icon";
import { counted } from "../parts/wording";
import { stakesOf, type TableState } from "../table/state";
import { handsUntilRise, levelOf, type Tournament } from "../table/tournament";

interface Props {
  table: TableState;
  tournament: Tournament;
  playersLeft: number;
  onOpen: () => void;
}

/** Where the tournament stands. It opens the standings. */
export function LevelBar({ table: { rules, handNumber }, tournament, playersLeft, onOpen }: Props) {
  const { ante, bigBlindAnte } = stakesOf(rules, handNumber);
  const hands = handsUntilRise(tournament, handNumber);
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
      <span class={hands === 1 ? "warning" : undefined}>
        {hands === 1 ? "Up next hand" : `Up in ${counted(hands, "hand")}`}
      </span>{" "}
      <span>
        <b>{playersLeft}</b> of {rules.seats} left <Icon name="right" />
      </span>
    </button>
  );
}
