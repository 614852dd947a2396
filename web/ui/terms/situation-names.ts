import type { Situation, Street } from "../../../workers/protocol";
import { capitalised } from "../parts/wording";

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
