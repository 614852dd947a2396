import { signal } from "@preact/signals";

const SENTENCES = {
  unsupported: "Offline play is not available in this browser.",
  insecure: "Offline play needs HTTPS.",
  unsaved: "Not yet saved for offline play.",
  ready: "Ready to play offline.",
  outdated: "An update will load after this hand.",
};

export type OfflineStatus = keyof typeof SENTENCES;

export const offlineStatus = signal<OfflineStatus>("unsaved");

export function describeOffline(status: OfflineStatus): string {
  return SENTENCES[status];
}
