/** The parts of the play screen that the first decision does not need. */

import { lazyPart, NotDownloaded } from "../../app/lazy-part";

function standIn(what: string) {
  return ({ hasFailed }: { hasFailed: boolean }) =>
    hasFailed ? <NotDownloaded what={what} /> : null;
}

export const LiveCoach = lazyPart(
  async () => (await import("../../ui/coach/live-coach")).LiveCoach,
  standIn("The coach"),
);
export const Setup = lazyPart(async () => (await import("./setup")).Setup, standIn("The set-up"));
export const Standings = lazyPart(
  async () => (await import("./standings")).Standings,
  standIn("The list of standings"),
);
