import "./dock.css";
import type { ComponentChildren } from "preact";
import { CAST, STYLE_NAMES } from "../cast/cast";
import { formatAmount, type Units } from "../parts/amounts";
import { sentence } from "../parts/wording";
import type { Dealer, Scene } from "../table/dealer";
import type { Room } from "../table/room";
import { castByPlayer, shortfall, YOUR_SEAT } from "../table/state";
import { BigButton } from "./big-button";
import { YourTurn } from "./your-turn";

interface Props {
  dealer: Dealer;
  units: Units;
}

function Rows({ above, children }: { above: ComponentChildren; children?: ComponentChildren }) {
  return (
    <>
      <div class="above">{above}</div>
      <div class="buttons">{children}</div>
    </>
  );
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

function HandOver({ dealer, units, scene: { table, hand } }: Props & { scene: Scene }) {
  const cast = castByPlayer(table, hand);
  const wins = hand.log.filter((entry) => entry.kind === "win").sort((a, b) => a.pot - b.pot);
  const isBroke = table.stacks[YOUR_SEAT] === 0;
  const missing = formatAmount(shortfall(table), units);
  const outcome = (
    <ul class="outcome" aria-label="Result">
      {wins.map((win) => (
        <li key={`${win.pot} ${win.player}`}>{sentence(win, hand.log, cast, units)}</li>
      ))}
    </ul>
  );
  return (
    <Rows above={outcome}>
      {!isBroke && shortfall(table) > 0 && (
        <BigButton
          slot="fold"
          label="Top up"
          detail={`+${missing}`}
          keys={["u"]}
          onPress={() => dealer.topUp()}
        />
      )}
      <NextHand dealer={dealer} detail={isBroke ? `rebuy for ${missing}` : undefined} />
    </Rows>
  );
}

function Waiting({ dealer, scene }: { dealer: Dealer; scene: Scene }) {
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
        <NextHand dealer={dealer} detail="skip the rest" />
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

function Shuffling() {
  const message = (
    <p class="waiting" role="status">
      <b>Shuffling up…</b>
      Your hand is on the table in a moment.
    </p>
  );
  return <Rows above={message} />;
}

function Elsewhere({ onTakeOver }: { onTakeOver: () => void }) {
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

function Contents({ dealer, units }: Props) {
  const [scene, turn, fault] = [dealer.scene.value, dealer.turn.value, dealer.fault.value];
  if (fault) {
    const message = (
      <p class="waiting warning" role="alert">
        <b>The table has stopped: {fault.message}</b>
        Try again, or reload the page.
      </p>
    );
    return (
      <Rows above={message}>
        <BigButton slot="call" label="Try again" keys={["n"]} onPress={fault.retry} />
      </Rows>
    );
  }
  if (!scene) return <Shuffling />;
  if (turn) {
    const decision = `${scene.table.handNumber} ${turn.observation.actions.length}`;
    return (
      <YourTurn key={decision} turn={turn} units={units} onAct={(action) => dealer.act(action)} />
    );
  }
  return dealer.isOver.value ? (
    <HandOver dealer={dealer} units={units} scene={scene} />
  ) : (
    <Waiting dealer={dealer} scene={scene} />
  );
}

/** The controls under the table. Its size never changes, so the table never jumps. */
export function Dock({ room, units }: { room: Room; units: Units }) {
  const tab = room.front.value;
  const waitsFor = tab ? (tab.dealer?.waitsFor.value ?? "take-over") : "table";
  return (
    <section class="dock" aria-label="Your actions" data-waits-for={waitsFor}>
      {!tab && <Shuffling />}
      {tab?.dealer && <Contents key={tab.table.id} dealer={tab.dealer} units={units} />}
      {tab && !tab.dealer && <Elsewhere onTakeOver={() => room.takeOver(tab.table.id)} />}
    </section>
  );
}
