import "../../ui/hands/hands.css";
import "../../ui/parts/tool-row.css";
import "./opponents.css";
import { useState } from "preact/hooks";
import { routeQuery } from "../../app/route";
import { useArchive } from "../../data/ledger/archive";
import {
  claimPlayer,
  type Players,
  readPlayers,
  savePlayer,
  setStyle,
} from "../../data/storage/players";
import { describeFailure } from "../../data/storage/wording";
import type { Room } from "../../game/room";
import { BacklogStatus } from "../../ui/hands/backlog-status";
import { useSeats } from "../../ui/hands/use-seats";
import { useSteadyReply } from "../../ui/parts/use-reply";
import { TopBar } from "../../ui/shell/top-bar";
import { PlayerPage } from "./player-page";
import { type Known, Roster } from "./roster";
import { TablePage } from "./table-page";

const NOBODY: Players = new Map();

export function OpponentsScreen({ room }: { room: Room }) {
  const { store } = room;
  useArchive(store);
  const [outcome, setOutcome] = useState({ problem: "" });
  const seats = useSeats(store);
  const { value: players = NOBODY } = useSteadyReply(() => readPlayers(store), [outcome]);
  const query = new URLSearchParams(routeQuery.value);
  const [player, hand] = [query.get("player"), query.get("hand")];
  const attempt = (work: Promise<void>) =>
    work.then(() => "", describeFailure).then((problem) => setOutcome({ problem }));
  const claim = async (key: string, ids: string[]) => {
    await claimPlayer(store, key, ids);
    location.replace("#/opponents");
  };
  const page = (known: Known) => {
    if (hand) return <TablePage room={room} id={hand} {...known} />;
    if (!player)
      return (
        <Roster {...known} onForget={(key) => attempt(savePlayer(store, key, { isYou: false }))} />
      );
    return (
      <PlayerPage
        key={player}
        id={player}
        {...known}
        onStyle={(style, ids) => attempt(setStyle(store, player, style, ids))}
        onClaim={(ids) => attempt(claim(player, ids))}
      />
    );
  };
  return (
    <>
      <TopBar />
      <main class="opponents" aria-busy={!seats}>
        {outcome.problem && (
          <p class="warning" role="alert">
            That was not saved. {outcome.problem}
          </p>
        )}
        {seats && page({ seats, players })}
        <BacklogStatus />
      </main>
    </>
  );
}
