import { signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import type { LiveCoach } from "../coach/live-coach";

const coach = signal<typeof LiveCoach | "loading" | "failed">("loading");

async function download(): Promise<void> {
  coach.value = await import("../coach/live-coach").then(
    (module) => module.LiveCoach,
    () => "failed" as const,
  );
}

/** The live coach, whose code only those who turn it on download. */
export function LazyCoach(props: ComponentProps<typeof LiveCoach>) {
  useEffect(() => void download(), []);
  const Coach = coach.value;
  if (typeof Coach !== "string") return <Coach {...props} />;
  return (
    <p class="waiting">{Coach === "failed" && "The coach did not download. Reload the page."}</p>
  );
}
