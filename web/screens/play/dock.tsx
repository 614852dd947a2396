import { useLayoutEffect } from "preact/hooks";
import { preferences } from "../../app/preferences";
import { reviewAddress } from "../../app/route";
import { CAST, STYLE_NAMES } from "../../data/cast";
import { YOUR_SEAT } from "../../data/table";
import type { Dealer, Scene } from "../../game/dealer";
import type { Room } from "../../game/room";
import { castByPlayer, knockedOutIn, shortfall } from "../../game/state";
import { BigButton } from "../../ui/dock/big-button";
import { Controls, HandOutcome, Rows, Shuffling } from "../../ui/dock/controls";
import { describeFinish, listKnockouts } from "../../ui/dock/places";
import { formatAmount, type Units } from "../../ui/parts/amounts";
import { useStateFor } from "../../ui/parts/use-state-for";

interface Props {
  dealer: Dealer;
  units: Units;
}

function NextHand({ dealer, detail }: { dealer: Dealer; detail?: string | undefined }) {
  return (
    <BigButton
      slot="call"
      label="Next hand"
      detail={detail}
      keys={["n", " "]}
      onPress={() => dealer.nextHand()}
    />
  );
}

export function openReview(id: string | undefined): void {
  if (id) location.hash = reviewAddress(id);
}

function ReviewButton({ onPress }: { onPress: () => void }) {
  return <BigButton slot="raise" isPlain label="Review" keys={["v"]} onPress={onPress} />;
}

function HandOver({ dealer, units, scene: { table, hand } }: Props & { scene: Scene }) {
  const isBroke = table.stacks[YOUR_SEAT] === 0;
  const missing = formatAmount(shortfall(table), units);
  const { smallBlind, bigBlind } = hand.schedule?.nextStakes ?? table.rules.stakes;
  const rise = bigBlind > units.bigBlind ? `at ${smallBlind}/${bigBlind}` : undefined;
  const isShort = !isBroke && shortfall(table) > 0;
  const isAutomatic = preferences.value.topUp === "automatic";
  const purchase = isBroke ? `rebuy for ${missing}` : isShort && isAutomatic && `top up ${missing}`;
  const knockouts = listKnockouts(knockedOutIn(table, table.handNumber));
  const outcome = (
    <HandOutcome log={hand.log} cast={castByPlayer(table, hand)} units={units}>
      {knockouts && <li class="warning">{knockouts}</li>}
    </HandOutcome>
  );
  return (
    <Rows above={outcome}>
      {isShort && !isAutomatic && (
        <BigButton
          slot="fold"
          label="Top up"
          detail={`+${missing}`}
          keys={["u"]}
          onPress={() => dealer.topUp()}
        />
      )}
      <NextHand dealer={dealer} detail={purchase || rise} />
      <ReviewButton onPress={() => openReview(table.hand?.id)} />
    </Rows>
  );
}

interface Endings {
  onStandings: () => void;
  onPlayAgain: () => void;
}

function Finished({
  place,
  scene,
  onStandings,
  onPlayAgain,
}: Endings & { place: number; scene: Scene }) {
  const { table } = scene;
  const headline = (
    <h2 class="outcome" aria-live="polite">
      {describeFinish(place, table)}
    </h2>
  );
  return (
    <Rows above={headline}>
      <BigButton slot="fold" label="Standings" keys={["i"]} onPress={onStandings} />
      <BigButton slot="call" label="Play again" keys={["p"]} onPress={onPlayAgain} />
      <ReviewButton onPress={() => openReview(table.hand?.id)} />
    </Rows>
  );
}

function Waiting({
  dealer,
  scene,
  onReview,
}: {
  dealer: Dealer;
  scene: Scene;
  onReview: () => void;
}) {
  const id = castByPlayer(scene.table, scene.hand)[scene.frame.actor ?? -1];
  const actor = id && CAST[id];
  const about = actor?.style && (
    <p class="waiting">
      <b>
        {actor.name} · {STYLE_NAMES[actor.style].full}
      </b>
      {actor.line}
    </p>
  );
  return (
    <Rows above={about}>
      {dealer.hasFolded.value ? (
        <>
          <NextHand dealer={dealer} detail="skip the rest" />
          <ReviewButton onPress={onReview} />
        </>
      ) : (
        <>
          <span class="vacant" />
          <span class="vacant" />
          <span class="vacant" />
        </>
      )}
    </Rows>
  );
}

function PlayedInOtherTab({ onTakeOver }: { onTakeOver: () => void }) {
  const message = (
    <p class="waiting" role="status">
      <b>This table is open in another browser tab.</b>
      Bring it here to carry on with the same hand.
    </p>
  );
  return (
    <Rows above={message}>
      <BigButton slot="call" label="Play here" keys={["p"]} onPress={onTakeOver} />
    </Rows>
  );
}

function Contents({ dealer, units, ...endings }: Props & Endings) {
  const [scene, isOver, place] = [dealer.scene.value, dealer.isOver.value, dealer.place.value];
  const [wanted, setWanted] = useStateFor<string | undefined>(dealer, undefined);
  useLayoutEffect(() => {
    if (isOver && wanted && wanted === dealer.table.value.hand?.id) openReview(wanted);
  }, [wanted, isOver, dealer]);
  const reviewAtTheEnd = () => {
    setWanted(dealer.table.value.hand?.id);
    dealer.hurry();
  };
  return (
    <Controls dealer={dealer} units={units}>
      {scene && place && <Finished place={place} scene={scene} {...endings} />}
      {scene && isOver && !place && <HandOver dealer={dealer} units={units} scene={scene} />}
      {scene && !isOver && <Waiting dealer={dealer} scene={scene} onReview={reviewAtTheEnd} />}
    </Controls>
  );
}

/** The controls under the table. Only a long result changes its size, so the table seldom moves. */
export function Dock({ room, units, ...endings }: Endings & { room: Room; units: Units }) {
  const tab = room.front.value;
  const waitsFor = tab ? (tab.dealer?.waitsFor.value ?? "take-over") : "table";
  return (
    <section class="dock" aria-label="Your actions" data-waits-for={waitsFor}>
      {!tab && <Shuffling />}
      {tab?.dealer && <Contents dealer={tab.dealer} units={units} {...endings} />}
      {tab && !tab.dealer && <PlayedInOtherTab onTakeOver={() => room.takeOver(tab.table.id)} />}
    </section>
  );
}
