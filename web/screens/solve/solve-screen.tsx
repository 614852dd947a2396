import "../../ui/parts/tool-row.css";
import "./solve.css";
import {
  closeSubscreen,
  openSubscreen,
  replaceAddress,
  routeId,
  routeQuery,
} from "../../app/route";
import type { Room } from "../../game/room";
import { type SolveSpot, solveSpot } from "../../ui/lab/solve-spot";
import { Icon } from "../../ui/parts/icon";
import { useReply } from "../../ui/parts/use-reply";
import { useSingleTaps } from "../../ui/parts/use-single-taps";
import { DeadEnd } from "../../ui/shell/dead-end";
import { StudyTabs } from "../../ui/shell/study-tabs";
import { TopBar } from "../../ui/shell/top-bar";
import { Glossary } from "../../ui/terms/glossary";
import { readSolveSpot } from "./link";
import { PlayOut } from "./play-out";
import { Presets } from "./presets";
import { Workbench } from "./workbench";

const HOME = "#/solve";

export function SolveScreen({ room }: { room: Room }) {
  useSingleTaps();
  const [packed, spot] = [routeId.value, solveSpot.value];
  const { error } = useReply(
    async (signal) => {
      const shared = packed && (await readSolveSpot(packed));
      if (!shared || signal.aborted) return;
      solveSpot.value = shared;
      replaceAddress(HOME);
    },
    [packed],
  );
  if (error)
    return (
      <DeadEnd title="This solve cannot be opened." advice={error.message}>
        <a class="quiet filled" href={HOME}>
          Solve another spot
        </a>
      </DeadEnd>
    );
  if (packed) return <TopBar />;
  const leave = () => closeSubscreen(HOME);
  if (spot && routeQuery.value === "play")
    return <PlayOut pool={room.pool} spot={spot} onLeave={leave} />;
  const isChoosing = !spot || routeQuery.value === "presets";
  const pick = (chosen: SolveSpot) => {
    solveSpot.value = chosen;
    if (routeQuery.value) leave();
  };
  return (
    <>
      <TopBar />
      <StudyTabs>
        {spot && (
          <button
            type="button"
            class="quiet"
            onClick={isChoosing ? leave : () => openSubscreen(`${HOME}?presets`)}
          >
            <Icon name={isChoosing ? "left" : "plus"} /> {isChoosing ? "Back" : "New spot"}
          </button>
        )}
      </StudyTabs>
      {isChoosing ? (
        <Presets pool={room.pool} onPick={pick} />
      ) : (
        <Workbench room={room} spot={spot} />
      )}
      <Glossary />
    </>
  );
}
