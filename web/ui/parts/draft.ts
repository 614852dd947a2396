import { effect, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { recall, remember } from "../../data/storage/names";

/** Work in progress that outlives a reload of this tab. The name carries the format's version. */
export function draft<T>(name: string, schema: v.GenericSchema<T>, fresh: T): Signal<T> {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), recall(name));
  const state = signal(success ? (output as T) : fresh);
  effect(() => remember(name, JSON.stringify(state.value)));
  return state;
}
