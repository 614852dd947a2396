import type { Pool } from "../../workers/pool";
import { lazyPart } from "../app/lazy-part";
import { route, routeId } from "../app/route";
import { isTransferring } from "../data/transfer/activity";
import type { Room } from "../game/room";
import { lazyScreen } from "../ui/shell/lazy-screen";
import { Notices } from "../ui/shell/notices";
import { PlayScreen } from "./play/play-screen";

const HistoryScreen = lazyScreen(
  async () => (await import("./history/history-screen")).HistoryScreen,
);
const StatsScreen = lazyScreen(async () => (await import("./stats/stats-screen")).StatsScreen);
const OpponentsScreen = lazyScreen(
  async () => (await import("./opponents/opponents-screen")).OpponentsScreen,
);
const ReviewScreen = lazyScreen(async () => (await import("./review/review-screen")).ReviewScreen);
const TrainScreen = lazyScreen(async () => (await import("./train/train-screen")).TrainScreen);
const EquityScreen = lazyScreen(async () => (await import("./equity/equity-screen")).EquityScreen);
const SolveScreen = lazyScreen(async () => (await import("./solve/solve-screen")).SolveScreen);
const LearnScreen = lazyScreen(async () => (await import("./learn/learn-screen")).LearnScreen);
const SpotScreen = lazyScreen(async () => (await import("./spot/spot-screen")).SpotScreen);
const SettingsScreen = lazyScreen(
  async () => (await import("./settings/settings-screen")).SettingsScreen,
);
const SelfCheckScreen = lazyScreen(
  async () => (await import("./self-check/self-check-screen")).SelfCheckScreen,
);
const TransferNotices = lazyPart(
  async () => (await import("../ui/transfer/transfer-notices")).TransferNotices,
  () => null,
);

export function Screens({ room, pool, problems }: { room: Room; pool: Pool; problems: string[] }) {
  const screens = {
    play: <PlayScreen room={room} />,
    history: <HistoryScreen pool={pool} store={room.store} />,
    stats: <StatsScreen store={room.store} />,
    opponents: <OpponentsScreen room={room} />,
    review: <ReviewScreen key={routeId.value} id={routeId.value} pool={pool} room={room} />,
    train: <TrainScreen room={room} pool={pool} />,
    equity: <EquityScreen room={room} />,
    solve: <SolveScreen room={room} />,
    learn: <LearnScreen room={room} />,
    spot: <SpotScreen room={room} />,
    settings: <SettingsScreen room={room} />,
    "self-check": <SelfCheckScreen pool={pool} />,
  };
  return (
    <>
      <Notices store={room.store} problems={problems} />
      {isTransferring.value && <TransferNotices store={room.store} />}
      {screens[route.value]}
    </>
  );
}
