import "./review-screen.css";
import { EngineRefusal, type Pool } from "../../../workers/pool";
import { replaceAddress, routeQuery } from "../../app/route";
import type { FinishedHand } from "../../data/finished-hand";
import { styled } from "../../data/grading/styles";
import { readHand } from "../../data/storage/hands";
import { BadLink } from "../../data/transfer/link";
import type { Room } from "../../game/room";
import { unitsOf } from "../../ui/hands/units";
import { useReply } from "../../ui/parts/use-reply";
import { useSingleTaps } from "../../ui/parts/use-single-taps";
import { capitalised } from "../../ui/parts/wording";
import { DeadEnd } from "../../ui/shell/dead-end";
import { TopBar } from "../../ui/shell/top-bar";
import { HandTools } from "./hand-tools";
import { parsePlace, placeAddress } from "./place";
import { isShared, readShared } from "./shared-hand";
import { Star } from "./star";
import { hasKnownCards, openStudy } from "./study";
import { Walkthrough } from "./walkthrough";
import { WayOn } from "./way-on";

function Missing(props: { title: string; advice: string }) {
  return (
    <DeadEnd {...props}>
      <a class="quiet filled" href="#/history">
        History
      </a>
    </DeadEnd>
  );
}

interface PickerProps {
  hand: FinishedHand;
  hero: number | null;
  onPick: (hero: number | null) => void;
}

function HeroPicker({ hand, hero, onPick }: PickerProps) {
  const known = [...hand.players.entries()].filter(([player]) => hasKnownCards(hand, player));
  if (hand.you !== null || known.length === 0) return null;
  return (
    <label class="hero-picker">
      Review as
      <select
        value={hero ?? ""}
        onChange={({ currentTarget: { value } }) => onPick(value === "" ? null : Number(value))}
      >
        <option value="">A watcher</option>
        {known.map(([player, { name }]) => (
          <option key={player} value={player}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ReviewScreen({ room, pool, id }: { room: Room; pool: Pool; id: string }) {
  const store = isShared(id) ? null : room.store;
  const picked = parsePlace(routeQuery.value).as;
  useSingleTaps();
  const { value: study, error } = useReply(
    async (signal) => {
      const found = await (store ? readHand(store, id) : readShared(id));
      if (!found) return null;
      const hand = store ? await styled(store, found) : found;
      const hero = hand.you ?? (picked !== null && hasKnownCards(hand, picked) ? picked : null);
      return openStudy(pool, store, hand, hero, signal);
    },
    [id, picked],
  );
  if (error instanceof BadLink || (!store && error instanceof EngineRefusal))
    return <Missing title="This hand cannot be opened." advice={capitalised(error.message)} />;
  if (error)
    return (
      <Missing
        title={`This hand cannot be shown: ${error.message}`}
        advice="Reload the page to try again, or choose another hand."
      />
    );
  if (study === null)
    return (
      <Missing
        title="There is no such hand in this browser."
        advice="Hands stay on the device that played or imported them. Finish a hand and press Review, or choose one from your history."
      />
    );
  if (!study) return <TopBar />;
  const { hand, hero } = study;
  return (
    <Walkthrough
      pool={pool}
      store={store}
      study={study}
      units={unitsOf(hand)}
      star={store && <Star store={store} id={id} />}
      handTools={store && <HandTools store={store} hand={hand} />}
      wayOn={<WayOn room={room} id={id} />}
      heroPicker={
        <HeroPicker hand={hand} hero={hero} onPick={(as) => replaceAddress(placeAddress({ as }))} />
      }
    />
  );
}
