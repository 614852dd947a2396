import type { Signal } from "@preact/signals";
import type { Units } from "../parts/amounts";
import { Sheet } from "../parts/sheet";
import type { Room } from "../table/room";
import { Setup, Standings } from "./lazy-parts";
import { describeFinish } from "./places";
import { LogSheet } from "./table-log";

export type SheetName = "setup" | "add" | "log" | "standings";

interface Props {
  room: Room;
  open: Signal<SheetName | null>;
  units: Units;
  onPlayAgain: () => void;
}

/** The sheet that is open over the table, if any. */
export function PlaySheets({ room, open, units, onPlayAgain }: Props) {
  const [sheet, tab] = [open.value, room.front.value];
  const close = () => {
    open.value = null;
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
  const { tournament, seats } = tab.table.rules;
  const [scene, place] = [tab.dealer?.scene.value, tab.dealer?.place.value];
  if (!scene || !tournament) return null;
  return (
    <Sheet key={sheet} title={place ? describeFinish(place, seats) : "Standings"} onClose={close}>
      <Standings
        scene={scene}
        tournament={tournament}
        units={units}
        onPlayAgain={place ? onPlayAgain : undefined}
      />
    </Sheet>
  );
}
