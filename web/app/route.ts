import { computed, signal } from "@preact/signals";

/** In the order of the navigation. The first is also where unknown addresses lead. */
export const ROUTES = [
  { name: "play", title: "Play" },
  { name: "history", title: "History" },
  { name: "stats", title: "Statistics" },
  { name: "train", title: "Train" },
  { name: "solve", title: "Study" },
  { name: "learn", title: "Learn" },
  { name: "settings", title: "Settings" },
] as const;
const UNLISTED = ["review", "opponents", "equity", "spot", "self-check"] as const;

export type RouteName = (typeof ROUTES)[number]["name"] | (typeof UNLISTED)[number];

const hash = signal(location.hash);
const parts = computed(() => /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(hash.value) ?? []);

export const route = computed<RouteName>(() => {
  const names = [...ROUTES.map(({ name }) => name), ...UNLISTED];
  return names.find((name) => name === parts.value[1]) ?? ROUTES[0].name;
});

/** The ID of `#/review/ID`. Unlike `decodeURIComponent`, this takes a stray % as it stands. */
export const routeId = computed(
  () => new URLSearchParams(`id=${parts.value[2] ?? ""}`).get("id") ?? "",
);

/** What follows the ? of `#/history?grade=blunder`. */
export const routeQuery = computed(() => parts.value[3] ?? "");

/** With `at`, the count of actions before a decision, the review opens on that decision. */
export function reviewAddress(id: string, at?: number): string {
  return `#/review/${encodeURIComponent(id)}${at === undefined ? "" : `?at=${at}`}`;
}

/** Adds no step to the browser's Back button. */
export function replaceAddress(address: string): void {
  history.replaceState(null, "", address);
  hash.value = location.hash;
}

export function replaceRouteQuery(query: string): void {
  replaceAddress(`#/${route.value}${query && "?"}${query}`);
}

/** Opens a screen within the present one, to which the browser's Back button returns. */
export function openSubscreen(address: string): void {
  history.pushState({ parent: location.hash }, "", address);
  hash.value = location.hash;
}

/** Steps back where the parent is the step before, and otherwise takes the subscreen's place. */
export function closeSubscreen(parent: string): void {
  if (history.state?.parent === parent) history.back();
  else replaceAddress(parent);
}

/** The last address outside the lessons, to which a lesson leads back. */
export const beforeLessons = signal("");

/** The last of the screens that lead to reviews, with its filters. */
export const beforeReview = signal({ name: "play" as RouteName, address: "#/play" });

addEventListener("hashchange", () => {
  if (["play", "history", "stats", "opponents", "train"].includes(route.value))
    beforeReview.value = { name: route.value, address: hash.value || "#/play" };
  if (route.value !== "learn") beforeLessons.value = hash.value || "#/play";
  hash.value = location.hash;
});
