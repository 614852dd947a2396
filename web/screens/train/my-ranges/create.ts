import type { Pool } from "../../../../workers/pool";
import type { Chart, ChartSpot, PlaysReply } from "../../../../workers/protocol";
import { newId } from "../../../data/ids";
import type { OwnRange } from "../../../data/storage/range-format";
import type { Store } from "../../../data/storage/store";
import { ACTIVE_PLAYS } from "../../../ui/lab/own-ranges";
import { painted, writeRange } from "../../../ui/lab/range-text";
import { FACINGS } from "../chart";
import { addressOf } from "../exercises";

export const NO_PLAYS: OwnRange["plays"] = { call: "", raise: "", allIn: "" };

export function rangeAddress(id: string, mode?: "drill" | "paste"): string {
  return addressOf("my-ranges", new URLSearchParams({ range: id, ...(mode && { mode }) }));
}

/** Such as "BB facing a raise from BTN, 100 bb". */
export function describeSpot({ position, facing, rival, depth }: ChartSpot): string {
  const faced = FACINGS[facing as Chart["facing"]]?.toLowerCase();
  return `${position} ${rival && faced ? `facing ${faced} from ${rival}` : "first in"}, ${depth} bb`;
}

/** What was asked for, as far as it can happen. */
export function settled(asked: ChartSpot, { position, facing, rival }: Chart): ChartSpot {
  return { ...asked, position, facing, rival: rival ?? "" };
}

/** Only the hands that get to the spot. Their mixes are rounded to twentieths. */
export function chartPlays({ chart, plays }: PlaysReply): OwnRange["plays"] {
  const left = chart.reach.map((reach): number => (reach ? 20 : 0));
  const copied = { ...NO_PLAYS };
  for (const play of ACTIVE_PLAYS) {
    const chances = plays.find((open) => open.play === play)?.chances ?? [];
    const grid = left.map((room, square) => {
      const parts = Math.min(Math.round(20 * (chances[square] ?? 0)), room);
      left[square] = room - parts;
      return parts / 20;
    });
    copied[play] = writeRange(painted({}, grid));
  }
  return copied;
}

/** Gives the new range's address. */
export async function createRange(
  pool: Pick<Pool, "ask">,
  store: Store,
  asked: ChartSpot,
  from: "chart" | "paint" | "paste",
): Promise<string> {
  const reply = await pool.ask({ op: "plays", spot: asked });
  const [id, spot] = [newId(), settled(asked, reply.chart)];
  const plays = from === "chart" ? chartPlays(reply) : NO_PLAYS;
  await store.saveRange(id, { id, time: Date.now(), name: describeSpot(spot), spot, plays });
  return rangeAddress(id, from === "paste" ? "paste" : undefined);
}
