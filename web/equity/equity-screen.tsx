import { TopBar } from "../app/top-bar";
import type { Room } from "../table/room";

export function EquityScreen(_: { room: Room }) {
  return <TopBar />;
}
