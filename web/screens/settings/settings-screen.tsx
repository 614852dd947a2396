import "../../ui/parts/panels.css";
import "./settings-screen.css";
import { describeEngine, engineStatus } from "../../app/engine-status";
import {
  isStorageDenied,
  OPTIONS,
  type Preferences,
  prefer,
  preferences,
} from "../../app/preferences";
import { OPPONENT_IDS } from "../../data/cast";
import type { Room } from "../../game/room";
import { Profile } from "../../ui/cast/profile";
import { CardFace } from "../../ui/parts/card";
import { Choice } from "../../ui/parts/choice";
import { capitalised } from "../../ui/parts/wording";
import { TopBar } from "../../ui/shell/top-bar";
import { SavedGames } from "./saved-games";

type Setting = [name: keyof Preferences, title: string, hint?: string];

const AT_THE_TABLE: Setting[] = [
  ["pace", "Pace"],
  ["coach", "Coach at the table"],
  ["topUp", "Top up to the buy-in"],
  ["hud", "HUD", "Each seat shows VPIP/PFR, 3-bet/aggression and (hands)."],
];
const LOOK_AND_SOUND: Setting[] = [
  ["unit", "Amounts"],
  ["sounds", "Sounds"],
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
  ["I", "Tournament standings"],
  ["S", "Change table"],
  ["O", "Open another table"],
  [", .", "Previous or next table"],
  ["W", "A table that waits for you"],
];

function Choices({ settings }: { settings: Setting[] }) {
  return settings.map(([name, title, hint]) => (
    <div key={name}>
      <Choice
        title={title}
        options={OPTIONS[name]}
        value={preferences.value[name]}
        label={(option) => capitalised(option.replace("-", " "))}
        onChange={(option) => prefer(name, option)}
      />
      {hint && <p class="fine-print">{hint}</p>}
    </div>
  ));
}

export function SettingsScreen({ room }: { room: Room }) {
  return (
    <>
      <TopBar />
      <main class="panels settings">
        <div>
          <section>
            <h2>At the table</h2>
            {isStorageDenied.value && (
              <p class="warning" role="alert">
                This browser keeps nothing for this page, so these choices last until you leave.
              </p>
            )}
            <Choices settings={AT_THE_TABLE} />
          </section>
          <section>
            <h2>Look and sound</h2>
            <Choices settings={LOOK_AND_SOUND} />
            <div class="sample">
              {SAMPLE_CARDS.map((card) => (
                <CardFace key={card} card={card} />
              ))}
            </div>
          </section>
        </div>
        <div>
          <section>
            <SavedGames room={room} />
          </section>
          <section class="for-keyboards">
            <h2>Keys</h2>
            <ul class="keys">
              {KEYS.map(([key, effect]) => (
                <li key={key}>
                  <kbd>{key}</kbd> {effect}
                </li>
              ))}
            </ul>
          </section>
          <section>
            <h2>About</h2>
            <p>{describeEngine(engineStatus.value)}</p>
            <p>
              <a href="#/self-check">Check this device</a> ·{" "}
              <a href="licences.txt" target="_blank" rel="noopener">
                Licences and credits
              </a>
            </p>
          </section>
        </div>
        <div>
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
        </div>
      </main>
    </>
  );
}
