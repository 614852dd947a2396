import type { Room } from "../table/room";

export function GuideSlot(_: { room: Room }) {
  return null;
}
