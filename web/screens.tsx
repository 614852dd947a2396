import type { Pool } from "../workers/pool";
import { lazyPart } from "./app/lazy-part";
import { lazyScreen } from "./app/lazy-screen";
import { Notices } from "./app/notices";
import { route, routeId } from "./app/route";
import { PlayScreen } from "./play/play-screen";
import type { Room } from "./table/room";
import { isTransferring } from "./transfer/activity";

const HistoryScreen = lazyScreen(
  async () => (await import("./history/history-screen")).HistoryScreen,
);
const StatsScreen = lazyScreen(async () => (await import("./stats/stats-screen")).StatsScreen);
const ReviewScreen = lazyScreen(async () => (await import("./review/review-screen")).ReviewScreen);
const TrainScreen = lazyScreen(async () => (await import("./train/train-screen")).TrainScreen);
const EquityScreen = lazyScreen(async () => (await import("./equity/equity-screen")).EquityScreen);
const LearnScreen = lazyScreen(async () => (await import("./learn/learn-screen")).LearnScreen);
const SpotScreen = lazyScreen(async () => (await import("./spot/spot-screen")).SpotScreen);
const SettingsScreen = lazyScreen(
  async () => (await import("./settings/settings-screen")).SettingsScreen,
);
const SelfCheckScreen = lazyScreen(
  async () => (await import("./self-check/self-check-screen")).SelfCheckScreen,
);
const TransferNotices = lazyPart(
  async () => (await import("./transfer/transfer-notices")).TransferNotices,
  () => null,
);

export function Screens({ room, pool, problems }: { room: Room; pool: Pool; problems: string[] }) {
  const screens = {
    play: <PlayScreen room={room} />,
    history: <HistoryScreen pool={pool} store={room.store} />,
    stats: <StatsScreen store={room.store} />,
    review: <ReviewScreen key={routeId.value} id={routeId.value} pool={pool} room={room} />,
    train: <TrainScreen room={room} pool={pool} />,
    equity: <EquityScreen room={room} />,
    learn: <LearnScreen room={room} />,
    spot: <SpotScreen room={room} />,
    settings: <SettingsScreen room={room} />,
    "self-check": <SelfCheckScreen pool={pool} />,
  };
  return (
    <>
      <Notices store={room.store} problems={problems} />
      {isTransferring.value && <TransferNotices />}
      {screens[route.value]}
    </>
  );
}
