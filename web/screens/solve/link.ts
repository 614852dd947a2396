import * as v from "valibot";
import { BadLink, type LinkLimits, pack, unpack } from "../../data/transfer/link";
import { type SolveSpot, solveSpotSchema } from "../../ui/lab/solve-spot";

/** Ranges from a review have a weight for each holding. */
const LIMITS: LinkLimits = { packed: 16_000, unpacked: 120_000 };

export async function solveAddress(spot: SolveSpot): Promise<string> {
  return `#/solve/${await pack({ ...spot, path: spot.path.slice(0, spot.depth) }, LIMITS)}`;
}

export async function readSolveSpot(packed: string): Promise<SolveSpot> {
  const { success, output } = v.safeParse(solveSpotSchema, await unpack(packed, LIMITS));
  if (!success) throw new BadLink("damaged");
  return output;
}
