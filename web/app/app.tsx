import { PlayScreen } from "../play/play-screen";
import type { Room } from "../table/room";
import { lazyScreen } from "./lazy-screen";
import { Notices } from "./notices";
import { route } from "./route";

const SettingsScreen = lazyScreen(
  async () => (await import("../settings/settings-screen")).SettingsScreen,
);

export function App({ room, problems }: { room: Room; problems: string[] }) {
  const screens = { play: <PlayScreen room={room} />, settings: <SettingsScreen room={room} /> };
  return (
    <>
      <Notices store={room.store} problems={problems} />
      {screens[route.value]}
    </>
  );
}
