import type { Pool } from "../../workers/pool";
import { TopBar } from "../app/top-bar";
import type { Room } from "../table/room";

export function ReviewScreen(_: { room: Room; pool: Pool; id: string }) {
  return <TopBar />;
}
