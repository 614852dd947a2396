import type { Pool } from "../../../../workers/pool";
import type { Chart, ChartSpot } from "../../../../workers/protocol";
import { newId } from "../../../data/ids";
import type { Store } from "../../../data/storage/store";
import { FACINGS } from "../chart";
import { addressOf } from "../exercises";
import { chartPlays, NO_PLAYS } from "./own-chart";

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
