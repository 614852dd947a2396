import { TopBar } from "../app/top-bar";
import type { Room } from "../table/room";

export function TrainScreen(_: { room: Room }) {
  return <TopBar />;
}
