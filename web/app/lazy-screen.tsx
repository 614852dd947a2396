import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { TopBar } from "./top-bar";

/** A screen whose code is downloaded when it is first shown, and not before the first hand. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const screen = signal<ComponentType<Props> | "loading" | "failed">("loading");
  const start = async () => {
    screen.value = await load().catch(() => "failed" as const);
  };
  return function LazyScreen(props: Props) {
    useEffect(() => void start(), []);
    const Screen = screen.value;
    if (typeof Screen !== "string") return <Screen {...props} />;
    return (
      <>
        <TopBar />
        {Screen === "failed" && (
          <p class="notice" role="alert">
            This screen did not download. Check the connection, then reload the page.
          </p>
        )}
      </>
    );
  };
}
