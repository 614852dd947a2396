import type { Weights } from "../../../workers/protocol";
import { readRanges } from "../../data/storage/ranges";
import type { Room } from "../../game/room";
import { Select } from "../parts/select";
import { useReply } from "../parts/use-reply";
import { ACTIVE_PLAYS, PLAY_NAMES, readPlays, together } from "./own-ranges";

interface Props {
  room: Pick<Room, "pool" | "store">;
  onPick: (weights: Weights) => void;
}

/** Each play of each of the player's own ranges. It shows nothing while there are none. */
export function OwnRangePicker({ room: { pool, store }, onPick }: Props) {
  const { value: ranges = [] } = useReply(() => readRanges(store), []);
  const parts = ranges.flatMap(({ name, plays }) => {
    const made = ACTIVE_PLAYS.filter((play) => plays[play].trim());
    const alone = made.map((play) => ({
      title: `${name}: ${PLAY_NAMES[play].toLowerCase()}`,
      plays,
      some: [play],
    }));
    return made.length > 1
      ? [...alone, { title: `${name}: all but folds`, plays, some: made }]
      : alone;
  });
  if (parts.length === 0) return null;
  const pick = async (at: number) => {
    const part = parts[at];
    if (part) onPick(together(await readPlays(pool, part.plays), part.some));
  };
  return (
    <Select
      title="From My ranges"
      options={[-1, ...parts.keys()]}
      value={-1}
      label={(at) => parts[at]?.title ?? "Choose one"}
      onChange={pick}
    />
  );
}
