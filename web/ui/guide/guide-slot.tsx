import "./guide.css";
import { useEffect } from "preact/hooks";
import { lazyPart, NotDownloaded } from "../../app/lazy-part";
import { prefer, preferences } from "../../app/preferences";
import type { Room } from "../../game/room";
import { Icon } from "../parts/icon";
import { startGuide } from "./start";

const Guide = lazyPart(
  async () => (await import("./guide")).Guide,
  ({ hasFailed }) => (hasFailed ? <NotDownloaded what="The guide" /> : null),
);

let firstTable: string | undefined;

/** A line above a new visitor's first hand, and the guide itself once that is accepted. */
export function GuideSlot({ room }: { room: Room }) {
  const { guide, coach } = preferences.value;
  const tab = room.front.value;
  firstTable ??= tab?.table.id;
  const isPastFirstHand =
    tab?.table.id !== firstTable || (tab?.dealer?.table.value.handNumber ?? 0) > 1;
  const hasLapsed = guide === "offered" && (isPastFirstHand || coach !== "off");
  const dismiss = () => prefer("guide", "off");
  useEffect(() => {
    if (hasLapsed) dismiss();
  }, [hasLapsed]);
  if (guide === "off" || hasLapsed || !tab?.dealer) return null;
  return (
    <section class="guide" data-guide={guide} aria-label="Guide">
      {guide === "on" ? (
        <Guide key={tab.table.id} dealer={tab.dealer} pool={room.pool} />
      ) : (
        <button type="button" class="quiet" onClick={() => void startGuide(room)}>
          New to Hold'em? <b>Guide me</b>
        </button>
      )}
      <button type="button" class="quiet" aria-label="No guide" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </section>
  );
}
