import { useState } from "preact/hooks";
import { PlayScreen } from "../play/play-screen";
import { SettingsScreen } from "../settings/settings-screen";
import type { Room } from "../table/room";
import { route } from "./route";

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
