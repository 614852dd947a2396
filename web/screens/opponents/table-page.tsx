import { reviewAddress } from "../../app/route";
import { keyOfSeat } from "../../data/player-keys";
import { readHand } from "../../data/storage/hands";
import { MOST_TABLES, type Room } from "../../game/room";
import { useReply } from "../../ui/parts/use-reply";
import { suggestedStyle } from "./likeness";
import { observedIn, tableLike, usualGame } from "./profile";
import { Entry, type Known } from "./roster";

/** The players of one imported hand. */
export function TablePage({ room, id, ...known }: Known & { room: Room; id: string }) {
  const reply = useReply(() => readHand(room.store, id), [id]);
  const hand = reply.value;
  if (!hand || hand.table)
    return (
      Object.keys(reply).length > 0 && <h2>There is no such imported hand in this browser.</h2>
    );
  const keys = [...hand.players.keys()]
    .filter((player) => player !== hand.you)
    .map((player) => keyOfSeat(hand, player) ?? "");
  const styleOf = (key: string) => {
    const sat = known.seats.get(key);
    return (
      known.players.get(key)?.style ?? (sat ? suggestedStyle(observedIn(usualGame(sat))) : null)
    );
  };
  const isFull = room.tabs.value.length >= MOST_TABLES;
  const sit = () => {
    room.add(tableLike(hand, keys.map(styleOf)));
    location.hash = "#/play";
  };
  return (
    <>
      <h2>
        The players of <a href={reviewAddress(id)}>this hand</a>
      </h2>
      <ul class="roster">
        {keys
          .filter((key) => known.seats.has(key))
          .map((key) => (
            <Entry key={key} id={key} {...known} />
          ))}
      </ul>
      <div class="tool-row">
        <button type="button" class="quiet filled leading" disabled={isFull} onClick={sit}>
          Play this table
        </button>
      </div>
      <p class="aside">
        {isFull && `You have ${MOST_TABLES} tables open. Close one first. `}
        It opens a cash table of this size. Each seat gets a hard opponent of the style that you
        set, or else of the one suggested, or else one near to balanced.
      </p>
    </>
  );
}
