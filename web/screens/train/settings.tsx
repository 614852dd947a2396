/** A page's settings are the query of its address, so they can be bookmarked. */

import { routeId, routeQuery } from "../../app/route";
import { Select, type SelectProps } from "../../ui/parts/select";
import { addressOf, type Page } from "./exercises";

/** The option that the address names, or else the usual one. */
export function setting<T extends string | number>(
  name: string,
  options: readonly T[],
  usual: T,
): T {
  const text = new URLSearchParams(routeQuery.value).get(name);
  return options.find((option) => String(option) === text) ?? usual;
}

export function withSettings(changes: Record<string, string | number>): URLSearchParams {
  // The route hears of a change a moment late, so two quick changes would lose the first.
  const query = new URLSearchParams(location.hash.split("?")[1]);
  for (const [name, value] of Object.entries(changes)) query.set(name, String(value));
  return query;
}

export function changeSettings(changes: Record<string, string | number>): void {
  location.replace(addressOf(routeId.value as Page, withSettings(changes)));
}

export function Setting<T extends string | number>({
  name,
  ...select
}: Omit<SelectProps<T>, "onChange"> & { name: string }) {
  return <Select {...select} onChange={(option) => changeSettings({ [name]: option })} />;
}
