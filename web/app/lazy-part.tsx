import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";

/** A component whose code is downloaded when it is first shown, and not before the first hand. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  StandIn: ComponentType<Props & { hasFailed: boolean }>,
) {
  const part = signal<ComponentType<Props> | "loading" | "failed">("loading");
  const start = async () => {
    part.value = await load().catch((error) => {
      console.warn(error);
      return "failed" as const;
    });
  };
  return function LazyPart(props: Props) {
    useEffect(() => {
      if (typeof part.peek() === "string") void start();
    }, []);
    const Part = part.value;
    if (typeof Part !== "string") return <Part {...props} />;
    return <StandIn {...props} hasFailed={Part === "failed"} />;
  };
}

export function NotDownloaded({ what }: { what: string }) {
  return (
    <p class="notice" role="alert">
      {what} did not download. Check the connection, then reload the page.
    </p>
  );
}
