import "./settings-screen.css";
import { describeEngine, engineStatus } from "../app/engine-status";
import {
  isStorageDenied,
  OPTIONS,
  type Preferences,
  prefer,
  preferences,
} from "../app/preferences";
import { TopBar } from "../app/top-bar";
import { OPPONENT_IDS } from "../cast/cast";
import { Profile } from "../cast/profile";
import { CardFace } from "../parts/card";
import { Choice } from "../parts/choice";
import { capitalised } from "../parts/wording";
import type { Room } from "../table/room";
import { SavedGames } from "./saved-games";

const TITLES: [keyof Preferences, string][] = [
  ["pace", "Pace"],
  ["coach", "Coach at the table"],
  ["hud", "HUD at each seat: VPIP/PFR, 3-bet/aggression, (hands)"],
  ["sounds", "Sounds"],
  ["unit", "Amounts"],
  ["theme", "Room"],
  ["deck", "Deck"],
];
const SAMPLE_CARDS = ["As", "Kh", "Qd", "Tc"];
const KEYS = [
  ["F", "Fold"],
  ["C", "Check or call"],
  ["R", "Bet or raise"],
  ["1–9", "Choose a preset size"],
  ["A", "Choose the largest size"],
  ["↑ ↓", "A big blind more or less"],
  ["T", "Type an amount"],
  ["N", "Next hand"],
  ["V", "Review the last hand"],
  ["H", "Ask the coach, if it is on"],
  ["U", "Top up"],
  ["L", "Open the log"],
  ["S", "Change table"],
  ["O", "Open another table"],
  [", .", "Previous or next table"],
  ["W", "A table that waits for you"],
];

export function SettingsScreen({ room }: { room: Room }) {
  return (
    <>
      <TopBar />
      <main class="settings">
        <section>
          <SavedGames room={room} />
          <h2>Settings</h2>
          {isStorageDenied.value && (
            <p class="warning" role="alert">
              This browser keeps nothing for this page, so these choices last until you leave.
            </p>
          )}
          {TITLES.map(([name, title]) => (
            <Choice
              key={name}
              title={title}
              options={OPTIONS[name]}
              value={preferences.value[name]}
              label={(option) => capitalised(option.replace("-", " "))}
              onChange={(option) => prefer(name, option)}
            />
          ))}
          <div class="sample">
            {SAMPLE_CARDS.map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </div>
          <h2>Keys</h2>
          <ul class="keys">
            {KEYS.map(([key, effect]) => (
              <li key={key}>
                <kbd>{key}</kbd> {effect}
              </li>
            ))}
          </ul>
          <p>
            {describeEngine(engineStatus.value)} <a href="#/self-check">Check this device</a>
          </p>
        </section>
        <section>
          <h2>The regulars</h2>
          <ul class="regulars">
            {OPPONENT_IDS.map((id) => (
              <li key={id}>
                <Profile id={id} />
              </li>
            ))}
          </ul>
        </section>
      </main>
    </>
  );
}
