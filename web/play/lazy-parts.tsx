/** The parts of the play screen that the first decision does not need. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";

function lazyPart<Props extends object>(name: string, load: () => Promise<ComponentType<Props>>) {
  const part = signal<ComponentType<Props> | "loading" | "failed">("loading");
  const download = async () => {
    part.value = await load().catch(() => "failed" as const);
  };
  return function LazyPart(props: Props) {
    useLayoutEffect(() => void download(), []);
    const Part = part.value;
    if (typeof Part !== "string") return <Part {...props} />;
    return (
      <p class="waiting">{Part === "failed" && `${name} did not download. Reload the page.`}</p>
    );
  };
}

export const LiveCoach = lazyPart(
  "The coach",
  async () => (await import("../coach/live-coach")).LiveCoach,
);
export const Setup = lazyPart("The set-up", async () => (await import("./setup")).Setup);
export const Standings = lazyPart(
  "The standings",
  async () => (await import("./standings")).Standings,
);
