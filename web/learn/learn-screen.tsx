import { TopBar } from "../app/top-bar";
import type { Room } from "../table/room";

export function LearnScreen(_: { room: Room }) {
  return <TopBar />;
}
