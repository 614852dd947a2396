import { signal } from "@preact/signals";

/** In the order of the navigation. The first is also where unknown addresses lead. */
export const ROUTES = [
  { name: "play", title: "Play" },
  { name: "settings", title: "Settings" },
] as const;

export type RouteName = (typeof ROUTES)[number]["name"] | "self-check";

function currentRoute(): RouteName {
  const [, name] = location.hash.split("/");
  if (name === "self-check") return name;
  return (ROUTES.find((each) => each.name === name) ?? ROUTES[0]).name;
}

export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});
