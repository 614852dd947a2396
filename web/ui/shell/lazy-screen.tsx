import type { ComponentType } from "preact";
import { lazyPart, NotDownloaded } from "../../app/lazy-part";
import { TopBar } from "./top-bar";

export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazyPart(load, ({ hasFailed }) => (
    <>
      <TopBar />
      {hasFailed && <NotDownloaded what="This screen" />}
    </>
  ));
}
