import type { Pool } from "../../../workers/pool";
import type { Exercise } from "../../data/storage/answer-format";
import type { Store } from "../../data/storage/store";
import type { IconName } from "../../ui/parts/icon";

/** What every page of training works with. */
export interface TrainingContext {
  pool: Pool;
  store: Store;
}

export type Page = Exercise | "charts";

export interface Heading {
  icon: IconName;
  title: string;
  blurb: string;
}

export const PAGES: Record<Page, Heading> = {
  puzzles: {
    icon: "again",
    title: "Your mistakes",
    blurb: "Decisions that cost you, set again until you get them right.",
  },
  charts: {
    icon: "solve",
    title: "Preflop charts",
    blurb: "What balanced play does with every hand, from any seat.",
  },
  drill: {
    icon: "train",
    title: "Preflop drill",
    blurb: "Quick decisions from the charts, mostly close ones.",
  },
  postflop: {
    icon: "play",
    title: "Postflop",
    blurb: "Play one situation on fresh boards, with each decision graded at once.",
  },
  "my-ranges": {
    icon: "star",
    title: "My ranges",
    blurb: "Keep your own ranges, drill them, and see what they give up.",
  },
  bubble: {
    icon: "stats",
    title: "The bubble",
    blurb: "Push or fold for prizes, when the next one out wins nothing.",
  },
  ranges: {
    icon: "eye",
    title: "Range reading",
    blurb: "Follow the betting and paint what they can hold.",
  },
  showdown: {
    icon: "play",
    title: "Who wins?",
    blurb: "Name the winner and the five cards that play.",
  },
  outs: { icon: "plus", title: "Count the outs", blurb: "How many next cards put you ahead?" },
  price: {
    icon: "equity",
    title: "Call or fold?",
    blurb: "Weigh a draw against the price of an all-in.",
  },
};

export function addressOf(page: Page, query?: URLSearchParams): string {
  return `#/train/${page}${query?.toString() ? `?${query}` : ""}`;
}
