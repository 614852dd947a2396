import type { Room } from "../../game/room";
import { describeFinish } from "../../ui/dock/places";
import type { Units } from "../../ui/parts/amounts";
import { Sheet } from "../../ui/parts/sheet";
import { Setup, Standings } from "./lazy-parts";
import { openSheet } from "./open-sheet";
import { LogSheet } from "./table-log";

interface Props {
  room: Room;
  units: Units;
  onPlayAgain: () => void;
}

/** The sheet that is open over the table, if any. */
export function PlaySheets({ room, units, onPlayAgain }: Props) {
  const [sheet, tab] = [openSheet.value, room.front.value];
  const close = () => {
    openSheet.value = null;
  };
  if (sheet === "log") return <LogSheet dealer={tab?.dealer} units={units} onClose={close} />;
  if (!sheet || !tab) return null;
  if (sheet !== "standings") {
    return (
      <Sheet title={sheet === "add" ? "Open another table" : "Choose your table"} onClose={close}>
        <Setup room={room} tab={tab} isAdding={sheet === "add"} onClose={close} />
      </Sheet>
    );
  }
  const [scene, place] = [tab.dealer?.scene.value, tab.dealer?.place.value];
  if (!scene?.hand.schedule) return null;
  return (
    <Sheet
      key={sheet}
      title={place ? describeFinish(place, scene.table) : "Standings"}
      onClose={close}
    >
      <Standings
        pool={room.pool}
        scene={scene}
        schedule={scene.hand.schedule}
        units={units}
        onPlayAgain={place ? onPlayAgain : undefined}
      />
    </Sheet>
  );
}
