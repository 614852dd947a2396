/** A page's settings are the query of its address, so they can be bookmarked. */

import { routeId, routeQuery } from "../../app/route";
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

interface Props<T> {
  title: string;
  name: string;
  options: readonly T[];
  value: T;
  label?: (option: T) => string;
}

export function Setting<T extends string | number>({
  title,
  name,
  options,
  value,
  label = String,
}: Props<T>) {
  return (
    <label>
      <small>{title}</small>
      <select
        value={value}
        onChange={({ currentTarget }) =>
          location.replace(
            addressOf(routeId.value as Page, withSettings({ [name]: currentTarget.value })),
          )
        }
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {label(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
