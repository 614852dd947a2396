import { beforeReview } from "../app/route";
import { useKeys } from "../parts/keys";
import { pressOnce } from "../play/big-button";
import type { Room } from "../table/room";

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
