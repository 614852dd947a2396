import "./app/tokens.css";
import "./app/app.css";
import { render } from "preact";
import { startPool } from "../workers/pool";
import { followAppearance } from "./app/appearance";
import { followEngine } from "./app/engine-status";
import { keepLedger } from "./app/keep-ledger";
import { keepOffline } from "./app/offline/keep-offline";
import { preferences } from "./app/preferences";
import { dropPracticeFromAddress, parseQuery } from "./app/query";
import { route } from "./app/route";
import { isTransferring } from "./data/transfer/activity";
import { Room } from "./game/room";
import { Screens } from "./screens/screens";

const query = parseQuery(location.search);
const pool = startPool({
  workers: query.workers,
  engine: query.engine === "fallback" ? "fallback" : undefined,
});
if (query.pace) preferences.value = { ...preferences.value, pace: query.pace };
followEngine(pool);
followAppearance();

const room = new Room(
  {
    pool,
    pace: () => preferences.value.pace,
    topsUp: () => preferences.value.topUp === "automatic",
  },
  query.practice,
  dropPracticeFromAddress,
);
// On any other screen a reload could cut off a retry or a drill.
keepOffline(pool, () => route.value === "play" && room.isAtRest.value && !isTransferring.value);
keepLedger(pool, room.store);
render(
  <Screens room={room} pool={pool} problems={query.problems} />,
  document.getElementById("app") as HTMLElement,
);
