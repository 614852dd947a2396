/** The parts of the play screen that the first decision does not need. */

import { lazyPart, NotDownloaded } from "../../app/lazy-part";

function placeholderFor(what: string) {
  return ({ hasFailed }: { hasFailed: boolean }) =>
    hasFailed ? <NotDownloaded what={what} /> : null;
}

export const LiveCoach = lazyPart(
  async () => (await import("../../ui/coach/live-coach")).LiveCoach,
  placeholderFor("The coach"),
);
export const Setup = lazyPart(
  async () => (await import("./setup")).Setup,
  placeholderFor("The set-up"),
);
export const Standings = lazyPart(
  async () => (await import("./standings")).Standings,
  placeholderFor("The list of standings"),
);
