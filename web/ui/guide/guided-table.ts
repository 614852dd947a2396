import type { Dealer } from "../../game/dealer";
import { MOST_TABLES, type Room, type Tab } from "../../game/room";
import { DEFAULT_RULES } from "../../game/state";
import { isPrepared, PREPARED_BUTTON, PREPARED_RULES, preparedDeck } from "./prepared-hand";

let opened: Dealer | null | undefined;

function isInPreparedHand(dealer: Dealer | null): boolean {
  if (!dealer || dealer.isOver.value) return false;
  const { hand } = dealer.table.value;
  return hand ? isPrepared(hand.record) : dealer === opened;
}

/** The table that the page sets for a newcomer, before any move of theirs. */
function isStarter({ table: { address, rules }, dealer }: Tab): boolean {
  const isPlain = !address && JSON.stringify(rules) === JSON.stringify(DEFAULT_RULES);
  return isPlain && Boolean(dealer?.isUnplayed.value);
}

/** The prepared hand gets a new table, so that it changes no game that you are playing. */
export function openGuidedTable(room: Room): void {
  const tabs = room.tabs.value;
  const begun = tabs.find(({ dealer }) => isInPreparedHand(dealer));
  if (begun) {
    room.show(begun.table.id);
  } else if (tabs.length < MOST_TABLES) {
    const starter = tabs.length === 1 && tabs.find(isStarter);
    room.add(PREPARED_RULES);
    opened = room.front.value?.dealer;
    opened?.prepare(preparedDeck(opened.table.value.cast), PREPARED_BUTTON);
    if (starter) room.leave(starter);
  }
}
