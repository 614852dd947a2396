import { useState } from "preact/hooks";
import { PlayScreen } from "../play/play-screen";
import type { Room } from "../table/room";
import { lazyScreen } from "./lazy-screen";
import { route } from "./route";

const SettingsScreen = lazyScreen(
  async () => (await import("../settings/settings-screen")).SettingsScreen,
);

export function App({ room, problems }: { room: Room; problems: string[] }) {
  const [isDismissed, setDismissed] = useState(false);
  const screens = { play: <PlayScreen room={room} />, settings: <SettingsScreen /> };
  return (
    <>
      {problems.length > 0 && !isDismissed && (
        <div class="notice" role="alert">
          <p>{problems.join(" ")}</p>
          <button type="button" class="quiet" onClick={() => setDismissed(true)}>
            Dismiss
          </button>
        </div>
      )}
      {screens[route.value]}
    </>
  );
}
