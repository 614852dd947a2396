import * as v from "valibot";
import { SEAT_RANGE } from "../../data/table";
import { draft } from "../parts/draft";

const schema = v.object({
  hands: v.pipe(
    v.array(v.object({ name: v.string(), text: v.string() })),
    v.minLength(SEAT_RANGE[0]),
    v.maxLength(SEAT_RANGE[1]),
  ),
  board: v.string(),
  dead: v.string(),
});

/** The lab's fields, as they were typed. Only the players of a reviewed hand have names. */
export type LabInputs = v.InferOutput<typeof schema>;

export const BLANK_HAND = { name: "", text: "" };

export const inputs = draft<LabInputs>("lab-1", schema, {
  hands: ["AhKh", "TT+, AQs+, AKo"].map((text) => ({ name: "", text })),
  board: "",
  dead: "",
});

export function edit(part: Partial<LabInputs>): void {
  inputs.value = { ...inputs.value, ...part };
}

export function handTitle({ name }: LabInputs["hands"][number], index: number): string {
  return name ? `${index + 1} · ${name}` : `Hand ${index + 1}`;
}
