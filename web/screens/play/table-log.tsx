/** The front table's log: beside the table on a wide screen, and in a sheet on a narrow one. */

import { describeEngine, engineStatus } from "../../app/engine-status";
import type { Dealer, Scene } from "../../game/dealer";
import { yourPlayer } from "../../game/state";
import { Log } from "../../ui/dock/log";
import { formatAmount, type Units } from "../../ui/parts/amounts";
import { Sheet } from "../../ui/parts/sheet";

interface Props {
  dealer: Dealer | null | undefined;
  units: Units;
}

/** Your winnings at this table. A hand counts once its pots have been seen to be paid. */
function netSoFar({ table, hand, frame }: Scene): number {
  const unseen = frame.cause === "award" ? 0 : (hand.result?.net[yourPlayer(hand)] ?? 0);
  return table.net - unseen;
}

function titleOf({ dealer, units }: Props): string {
  const scene = dealer?.scene.value;
  const net = scene && !scene.table.rules.tournament ? netSoFar(scene) : 0;
  if (net === 0) return "Log";
  return `Log · you are ${net > 0 ? "up" : "down"} ${formatAmount(Math.abs(net), units)}`;
}

function TableLog({ dealer, units }: Props) {
  const [scene, earlier] = [dealer?.scene.value ?? null, dealer?.earlier.value ?? []];
  return <Log scene={scene} earlier={earlier} units={units} />;
}

export function SideLog(props: Props) {
  return (
    <aside class="side">
      <h2>{titleOf(props)}</h2>
      <TableLog {...props} />
      <footer>{describeEngine(engineStatus.value)}</footer>
    </aside>
  );
}

export function LogSheet({ onClose, ...props }: Props & { onClose: () => void }) {
  return (
    <Sheet title={titleOf(props)} onClose={onClose}>
      <TableLog {...props} />
    </Sheet>
  );
}
