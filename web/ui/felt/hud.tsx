import "./hud.css";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { STATISTICS, type Statistic } from "../../../workers/protocol";
import { preferences } from "../../app/preferences";
import { route } from "../../app/route";
import type { CharacterId } from "../../data/cast";
import { hudKeyOf, hudStats } from "../../data/ledger/hud-stats";
import { counted } from "../parts/wording";

const brief = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 0 });

export const InTournament = createContext(false);

export function isHudShown(): boolean {
  return preferences.value.hud === "on" && route.value === "play";
}

/** Takes the portrait's place, the only room at a seat where it covers no card and no number. */
export function Hud({ id }: { id: CharacterId }) {
  const isTournament = useContext(InTournament);
  const { counts = [], chances = [] } = hudStats.value[hudKeyOf(id, isTournament)] ?? {};
  const percent = (name: Statistic) => {
    const place = STATISTICS.indexOf(name);
    const share = (counts[place] ?? 0) / (chances[place] ?? 0);
    return Number.isNaN(share) ? "–" : Math.round(100 * share);
  };
  const hands = chances[STATISTICS.indexOf("vpip")] ?? 0;
  const [vpip, pfr] = [percent("vpip"), percent("pfr")];
  const [threeBet, aggression] = [percent("three_bet"), percent("aggression")];
  const label = `VPIP ${vpip}, PFR ${pfr}, 3-bet ${threeBet}, aggression ${aggression}, over ${counted(hands, isTournament ? "tournament hand" : "hand")}`;
  return (
    <p class="hud" role="img" aria-label={label} title={label}>
      <b>
        {vpip}/{pfr}
      </b>
      <span>
        {threeBet}/{aggression}
      </span>
      <span>({brief.format(hands)})</span>
    </p>
  );
}
