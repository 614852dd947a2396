/** What the trainer is to deal. It is the query of the address. */

import type {
  Against,
  BoardKind,
  Pairing,
  PostflopDealJob,
  Reads,
  Street,
  Style,
} from "../../../../workers/protocol";
import { CAST, type CharacterId, OPPONENT_IDS, type Sitter, STYLE_NAMES } from "../../../data/cast";
import { POT_NAMES } from "../../../ui/terms/situation-names";
import { setting } from "../settings";

/** By player. */
export const POSITIONS = ["SB", "BB", "UTG", "HJ", "CO", "BTN"];
const LATEST_FIRST = ["BB", "BTN", "SB", "CO", "HJ", "UTG"];

/** Such as "BB-BTN", with your position first. */
export const SEATS = [
  ...LATEST_FIRST.flatMap((you) =>
    LATEST_FIRST.flatMap((rival) => (rival === you ? [] : `${you}-${rival}`)),
  ),
  "mixed",
];
/** A mixed session deals these pairs, from either side. */
const COMMON_PAIRS = {
  raised: ["BB-BTN", "BB-BTN", "BB-SB", "BB-CO", "BB-HJ", "BB-UTG", "BTN-CO"],
  "3-bet": ["BB-BTN", "SB-BTN", "BB-SB", "SB-CO", "BTN-CO", "CO-HJ", "BTN-UTG"],
};
export const POTS = ["raised", "3-bet"] as const;
export const DEPTHS = [25, 40, 60, 100, 150, 200];
export const STREETS = ["flop", "turn", "river"] as const satisfies Street[];
export const BOARDS: Record<BoardKind, string> = {
  any: "Any board",
  "ace-high": "Ace high",
  "king-or-queen-high": "King or queen high",
  low: "Nine high or lower",
  paired: "Paired",
  connected: "Connected",
  dry: "Dry",
  "two-tone": "Two suits",
  monotone: "One suit",
};
export const AGAINST: Record<Against, string> = {
  any: "Anything",
  "no-bet": "No bet",
  bet: "A bet",
  raise: "A raise",
};
export const OPPONENTS = [
  "sound",
  ...Object.keys(STYLE_NAMES).filter((style) => style !== "balanced"),
] as ("sound" | Style)[];

export type Brief = ReturnType<typeof askedBrief>;

export function askedBrief() {
  return {
    seats: setting("seats", SEATS, "BB-BTN"),
    pot: setting("pot", POTS, "raised"),
    depth: setting("depth", DEPTHS, 100),
    street: setting("street", STREETS, "flop"),
    board: setting("board", Object.keys(BOARDS) as BoardKind[], "any"),
    against: setting("against", Object.keys(AGAINST) as Against[], "any"),
    opponent: setting("opponent", OPPONENTS, "sound"),
  };
}

/** Null for the sound opponent. */
export function characterFor({ opponent }: Brief): CharacterId | null {
  return OPPONENT_IDS.find((id) => CAST[id].style === opponent) ?? null;
}

export function readsFor(opponent: CharacterId | null): Reads {
  const style = opponent && CAST[opponent].style;
  return POSITIONS.map(() => style && { style, difficulty: "hard" });
}

export function castFor(you: number, rival: number, opponent: CharacterId | null): Sitter[] {
  return POSITIONS.map((name, player) =>
    player === you ? "you" : (player === rival && opponent) || { name },
  );
}

export function dealJob(brief: Brief, seed: number): PostflopDealJob {
  const { seats, opponent: _, ...rest } = brief;
  const pairs = COMMON_PAIRS[brief.pot];
  const pair = (seats === "mixed" ? (pairs[(seed >>> 1) % pairs.length] as string) : seats).split(
    "-",
  );
  const [you = "", rival = ""] = seats === "mixed" && seed % 2 ? pair.reverse() : pair;
  return {
    kind: "postflopDeal",
    ...rest,
    you,
    rival,
    opponent: readsFor(characterFor(brief))[0] ?? null,
    seed,
  };
}

export function describeSeats(seats: string): string {
  return seats === "mixed" ? "Mixed seats" : seats.replace("-", " against ");
}

export function describeSituation({ you, rival, pot }: Pairing): string {
  return `${you} against ${rival}, ${POT_NAMES[pot].toLowerCase()}`;
}
