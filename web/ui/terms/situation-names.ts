import type { PotKind, Situation, Street } from "../../../workers/protocol";
import { capitalised } from "../parts/wording";

export const POT_NAMES: Record<PotKind, string> = { raised: "Single-raised", "3-bet": "3-bet" };

export const SITUATION_NAMES: Record<Situation, string> = {
  "first-in": "first in",
  limped: "against limpers",
  initiative: "with the initiative",
  "no-bet": "with no bet yet",
  "vs-bet": "facing a bet",
  "vs-raise": "facing a raise",
  "vs-reraise": "facing a re-raise",
};

/** Such as "River, facing a bet". */
export function describeSituation(decision: { street: Street; situation: Situation }): string {
  return `${capitalised(decision.street)}, ${SITUATION_NAMES[decision.situation]}`;
}
