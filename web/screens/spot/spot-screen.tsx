import { preferences } from "../../app/preferences";
import {
  closeSubscreen,
  openSubscreen,
  replaceRouteQuery,
  routeId,
  routeQuery,
} from "../../app/route";
import { characterOf } from "../../data/cast";
import { readsAt } from "../../data/grading/requests";
import type { Room } from "../../game/room";
import { useReply, useSteadyReply } from "../../ui/parts/use-reply";
import { useSingleTaps } from "../../ui/parts/use-single-taps";
import { endAttempts } from "../../ui/retry/attempts";
import { Retry } from "../../ui/retry/retry";
import { DeadEnd } from "../../ui/shell/dead-end";
import { TopBar } from "../../ui/shell/top-bar";
import { Editor } from "./editor";
import { positionOf } from "./position";
import { readSpot, type Spot, spotInHand, stakesOf } from "./spot";

const ATTEMPT = "attempt";

function EditOrPlay({ pool, spot }: { pool: Room["pool"]; spot: Spot }) {
  useSingleTaps();
  const reply = useSteadyReply((signal) => positionOf(pool, spot, signal), [spot]);
  const { value: position, error, isStale } = reply;
  if (error)
    return (
      <DeadEnd title={`This spot cannot be shown: ${error.message}`} advice="Reload the page." />
    );
  if (!position) return <TopBar />;

  const units = { unit: preferences.value.unit, bigBlind: stakesOf(spot).bigBlind };
  const { cast, cards, board, difficulty } = spot;
  if (routeQuery.value === ATTEMPT && position.turn) {
    if (isStale) return <TopBar />;
    const observation = { ...position.turn.observation, cards };
    const reads = readsAt(cast.map(characterOf), difficulty);
    const toCome = board.slice(observation.board.length);
    const scenario = { observation, toCome, hero: position.hero, cast, reads, difficulty };
    const onLeave = () => closeSubscreen(routeId.value ? `#/spot/${routeId.value}` : "#/spot");
    return <Retry pool={pool} scenario={scenario} from="Spot" units={units} onLeave={onLeave} />;
  }
  const edit = (part: Partial<Spot>) => {
    spotInHand.value = { ...spot, ...part };
    // The address would bring the shared spot back over the changes.
    if (routeId.value || routeQuery.value) replaceRouteQuery("");
  };
  const play = () => {
    endAttempts();
    openSubscreen(`#/spot/${routeId.value}?${ATTEMPT}`);
  };
  return <Editor spot={spot} position={position} units={units} onEdit={edit} onPlay={play} />;
}

/** A shared spot takes the place of your own only once you change it. */
export function SpotScreen({ room }: { room: Room }) {
  const packed = routeId.value;
  const { value: shared, error } = useReply(async () => packed && readSpot(packed), [packed]);
  if (error)
    return (
      <DeadEnd title="This spot cannot be opened." advice={error.message}>
        <a class="quiet filled" href="#/spot">
          Set up a spot
        </a>
      </DeadEnd>
    );
  const spot = packed ? shared : spotInHand.value;
  return spot ? <EditOrPlay pool={room.pool} spot={spot} /> : <TopBar />;
}
