/** A hand to play from a chart, as the three drills before the flop ask it. */

import type { ComponentChildren } from "preact";
import type { ChartFigures, Move } from "../../../workers/protocol";
import { BigButton } from "../../ui/dock/big-button";
import { formatAmount, type Units } from "../../ui/parts/amounts";
import { HANDS } from "../../ui/parts/starting-hands";
import { capitalised } from "../../ui/parts/wording";
import { actorOf, describeLine, heldSquare } from "./chart";
import { byPosition, inBigBlinds, Table } from "./situation";

function MoveButton({
  move,
  units,
  onPress,
}: {
  move: Move;
  units: Units;
  onPress: (() => void) | undefined;
}) {
  const { kind, amount, allIn } = move;
  const slot = kind === "fold" ? "fold" : kind === "raise" ? "raise" : "call";
  const isJam = allIn && slot === "raise";
  return (
    <BigButton
      slot={slot}
      label={isJam ? "All in" : capitalised(kind)}
      detail={amount ? formatAmount(amount, units) : undefined}
      keys={[isJam ? "a" : slot.charAt(0)]}
      onPress={onPress}
    />
  );
}

export function ChartTable({ chart }: { chart: ChartFigures }) {
  const [{ view }, you] = [chart, actorOf(chart)];
  return <Table view={view} you={you} cast={byPosition(view, you)} units={inBigBlinds(view)} />;
}

export function Prompt({ chart }: { chart: ChartFigures }) {
  return (
    <p>
      <b>
        {chart.view.positions[actorOf(chart)]}, {HANDS[heldSquare(chart)]}.
      </b>{" "}
      {describeLine(chart)}
    </p>
  );
}

interface Props {
  chart: ChartFigures;
  onAnswer: ((place: number) => void) | undefined;
  /** The note above the buttons. */
  children: ComponentChildren;
}

export function Answers({ chart: { moves, view }, onAnswer, children }: Props) {
  return (
    <>
      <p class="note train-streak" role="status">
        {children}
      </p>
      <div class="buttons even">
        {moves.map((move, place) => (
          <MoveButton
            key={place}
            move={move}
            units={inBigBlinds(view)}
            onPress={onAnswer && (() => onAnswer(place))}
          />
        ))}
      </div>
    </>
  );
}
