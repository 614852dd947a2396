import type { ComponentType } from "preact";
import type { Slug } from "../../ui/terms/syllabus";
import { Actions, Hand, Rankings, WhoActsFirst } from "./lessons/basics";
import { ImpliedOdds, Sizing, ValueAndBluffs } from "./lessons/bets-and-calls";
import { AllIns, Raising, Structures } from "./lessons/betting";
import { Live, Origin } from "./lessons/card-room";
import { Deck, PairsAndDraws } from "./lessons/cards";
import { CheatSheet } from "./lessons/cheat-sheet";
import { BluffCatching, Boards, StartingHands } from "./lessons/hand-reading";
import { Ai, Styles } from "./lessons/opponents";
import { Prizes } from "./lessons/prizes";
import { Mistakes, Odds, Positions } from "./lessons/strategy";

/** The lessons that are read. The worked example is stepped through. */
export type TextLesson = Exclude<Slug, "example">;

export const TEXTS: Record<TextLesson, ComponentType> = {
  cards: Deck,
  hand: Hand,
  actions: Actions,
  rankings: Rankings,
  draws: PairsAndDraws,
  order: WhoActsFirst,
  structures: Structures,
  raising: Raising,
  "all-ins": AllIns,
  positions: Positions,
  odds: Odds,
  "starting-hands": StartingHands,
  "value-and-bluffs": ValueAndBluffs,
  sizing: Sizing,
  boards: Boards,
  "bluff-catching": BluffCatching,
  "implied-odds": ImpliedOdds,
  styles: Styles,
  prizes: Prizes,
  mistakes: Mistakes,
  ai: Ai,
  live: Live,
  origin: Origin,
  "cheat-sheet": CheatSheet,
};
