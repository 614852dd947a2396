import type { Style } from "../../workers/protocol";

export interface Character {
  name: string;
  /** Null for a person. */
  style: Style | null;
  line: string;
}

export const CAST = {
  you: { name: "You", style: null, line: "The one who came to learn." },
  owl: { name: "Sage", style: "balanced", line: "Bluffs just often enough, and never blinks." },
  panda: { name: "Bao", style: "balanced", line: "A little of everything, all in good measure." },
  wolf: { name: "Ash", style: "tight-aggressive", line: "Picks few fights and finishes them." },
  eagle: {
    name: "Vera",
    style: "tight-aggressive",
    line: "Circles for an hour, then strikes once.",
  },
  fox: { name: "Rusty", style: "loose-aggressive", line: "Has a story for every board." },
  raccoon: { name: "Rocco", style: "loose-aggressive", line: "Takes any pot left unattended." },
  bear: { name: "Bruno", style: "calling-station", line: "Paid to see the river, and means to." },
  pig: { name: "Dot", style: "calling-station", line: "Just has to know what you were holding." },
  rabbit: { name: "Pip", style: "nit", line: "Waits for aces, and worries about those." },
  bull: { name: "Toro", style: "maniac", line: "Sees a check and charges." },
  penguin: { name: "Otto", style: "pot-controller", line: "Likes small pots and a tidy ledger." },
  cat: { name: "Luna", style: "trapper", line: "Looks asleep. Is holding a set." },
  frog: { name: "Moss", style: "trapper", line: "Sits very still until you come too close." },
} satisfies Record<string, Character>;

export type CharacterId = keyof typeof CAST;

/** Whoever has a seat: you, a regular, or a stranger from an imported hand. */
export type Sitter = CharacterId | { name: string; style?: Style | null };

export function characterOf(sitter: Sitter): Character {
  return typeof sitter === "string"
    ? CAST[sitter]
    : { name: sitter.name, style: sitter.style ?? null, line: "" };
}

export const OPPONENT_IDS = (Object.keys(CAST) as CharacterId[]).filter((id) => id !== "you");

/** `short` fits on a seat. */
export const STYLE_NAMES: Record<Style, { short: string; full: string }> = {
  balanced: { short: "Balanced", full: "Balanced" },
  "tight-aggressive": { short: "TAG", full: "Tight-aggressive" },
  "loose-aggressive": { short: "LAG", full: "Loose-aggressive" },
  "calling-station": { short: "Station", full: "Calling station" },
  nit: { short: "Nit", full: "Nit" },
  maniac: { short: "Maniac", full: "Maniac" },
  "pot-controller": { short: "Careful", full: "Pot controller" },
  trapper: { short: "Trapper", full: "Trapper" },
};
