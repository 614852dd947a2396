import { beforeReview } from "../../app/route";
import type { Room } from "../../game/room";
import { pressOnce } from "../../ui/dock/big-button";
import { useKeys } from "../../ui/parts/keys";

const TABLE = "#/play";

/** Leads back to where the review was opened, or straight on from a hand that has just ended. */
export function WayOn({ room, id }: { room: Room; id: string }) {
  const { name, address } = beforeReview.value;
  const dealer = room.front.value?.dealer;
  const hasJustEnded = dealer?.waitsFor.value === "next-hand" && dealer.table.value.hand?.id === id;
  const go = (to: string) => () => {
    location.hash = to;
  };
  const dealNext =
    name === "play" && hasJustEnded
      ? () => {
          dealer.nextHand();
          location.hash = TABLE;
        }
      : undefined;
  useKeys({ v: go(TABLE), escape: go(address), n: dealNext });
  return dealNext ? (
    <button
      type="button"
      class="quiet filled way-on"
      title="Key N"
      onClick={(event) => pressOnce(event, dealNext)}
    >
      Next hand
    </button>
  ) : (
    <a class="quiet filled way-on" href={address} title="Key Escape">
      {name === "play" ? "Table" : "Back"}
    </a>
  );
}
