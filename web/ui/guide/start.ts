import { prefer } from "../../app/preferences";
import type { Room } from "../../game/room";

/** If the guide's code does not download, its slot says so. */
export async function startGuide(room: Room): Promise<void> {
  const guide = await import("./guide").catch(() => null);
  prefer("guide", "on");
  guide?.openGuidedTable(room);
}
