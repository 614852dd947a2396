import { signal } from "@preact/signals";
import { PACES } from "../game/pace";

const STORAGE_KEY = "holdem.preferences.v1";

/** The first option of each is its default. */
export const OPTIONS = {
  pace: PACES,
  coach: ["off", "on-request", "on-mistakes", "always"],
  topUp: ["by-hand", "automatic"],
  hud: ["off", "on"],
  guide: ["offered", "on", "off"],
  sounds: ["on", "off"],
  deck: ["two-colour", "four-colour"],
  unit: ["chips", "big-blinds"],
  theme: ["system", "dark", "light"],
} as const;

export type Preferences = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };

function readStored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    return {};
  }
}

function load(): Preferences {
  const stored = readStored();
  const entries = Object.entries(OPTIONS).map(([name, options]) => [
    name,
    options.find((option) => option === stored[name]) ?? options[0],
  ]);
  return Object.fromEntries(entries) as Preferences;
}

export const preferences = signal(load());
export const isStorageDenied = signal(false);

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences.value = { ...preferences.value, [name]: value };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readStored(), [name]: value }));
  } catch {
    isStorageDenied.value = true;
  }
}
