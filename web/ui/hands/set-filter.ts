import { replaceRouteQuery, routeQuery } from "../../app/route";

export function setFilter(name: string, value: string): void {
  const query = new URLSearchParams(routeQuery.value);
  if (value) query.set(name, value);
  else query.delete(name);
  replaceRouteQuery(query.toString());
}
