import "./table-tabs.css";
import type { Structure } from "../../../workers/protocol";
import type { Room, Tab } from "../../game/room";
import { blindsOf, yourPlayer } from "../../game/state";
import { formatBlinds } from "../../ui/parts/amounts";
import { CardFace } from "../../ui/parts/card";
import { useKeys } from "../../ui/parts/keys";

const INITIALS: Record<Structure, string> = {
  "no-limit": "NL",
  "pot-limit": "PL",
  "fixed-limit": "FL",
};
const STATES = {
  action: "your turn",
  "next-hand": "hand over",
  "play-again": "tournament over",
  table: "playing",
  elsewhere: "open in another browser tab",
};

const stateOf = ({ dealer }: Tab) => dealer?.waitsFor.value ?? "elsewhere";

function TableTab({ room, tab, number }: { room: Room; tab: Tab; number: number }) {
  const scene = tab.dealer?.scene.value;
  const { seats, stakes, tournament } = tab.table.rules;
  const you = scene?.frame.players[yourPlayer(scene.hand)];
  const blinds = formatBlinds(blindsOf(scene?.table ?? tab.table));
  const name = `Table ${number}, ${stakes.structure} ${tournament ? "tournament " : ""}${blinds}, ${seats} seats, ${STATES[stateOf(tab)]}`;
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-current={tab === room.front.value}
      data-state={stateOf(tab)}
      onClick={() => room.show(tab.table.id)}
    >
      <span class="tab-cards" data-folded={you?.folded}>
        {you?.cards.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </span>
      <b class="tab-blinds">{blinds}</b>
      <span class="tab-game">
        {tournament ? "SNG" : INITIALS[stakes.structure]}
        <span>·{seats}</span>
      </span>
    </button>
  );
}

export function TableTabs({ room }: { room: Room }) {
  const tabs = room.tabs.value;
  const at = tabs.indexOf(room.front.value as Tab);
  const others = [...tabs.slice(at + 1), ...tabs.slice(0, at)];
  const waiting = (state: string) => others.find((tab) => stateOf(tab) === state);
  const show = (tab: Tab | undefined) => tab && room.show(tab.table.id);
  useKeys({
    ".": () => show(others[0]),
    ",": () => show(others.at(-1)),
    w: () => show(waiting("action") ?? waiting("next-hand")),
  });
  return (
    <nav class="table-tabs" aria-label="Tables">
      {tabs.map((tab, index) => (
        <TableTab key={tab.table.id} room={room} tab={tab} number={index + 1} />
      ))}
    </nav>
  );
}
