import type { Schedule } from "../../../workers/protocol";
import type { TableState } from "../../data/table";
import type { Room } from "../../game/room";
import { scheduleAt } from "../../game/tournament";
import { Icon } from "../../ui/parts/icon";
import { useReply } from "../../ui/parts/use-reply";

interface Props {
  table: TableState;
  pool: Room["pool"];
  /** Missing until a hand shows, as at a table that another browser tab has. */
  schedule: Schedule | null | undefined;
  playersLeft: number;
  isOver: boolean;
  onOpen: () => void;
}

/** Where the tournament stands. It opens the standings. */
export function LevelBar({ table, pool, schedule: shown, playersLeft, isOver, onOpen }: Props) {
  const { rules, handNumber } = table;
  const { value: asked } = useReply(
    async (signal) =>
      shown ? null : scheduleAt((request) => pool.ask(request, { signal }), rules, handNumber || 1),
    [shown, rules, handNumber],
  );
  const { level, handsLeft: hands } = shown ?? asked ?? {};
  const ante = level ? level.stakes.ante + level.stakes.bigBlindAnte : 0;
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
        <b>Level {level?.number}</b>
        {ante > 0 && ` · ante ${ante.toLocaleString("en")}`}
      </span>{" "}
      <span class={hands === 1 && !isOver ? "warning" : undefined}>
        {isOver ? "Finished" : level && countdown}
      </span>{" "}
      <span>
        <b>{playersLeft}</b> of {rules.seats} left <Icon name="right" />
      </span>
    </button>
  );
}
