import type { Pool } from "../../workers/pool";
import type { Exercise } from "../storage/answer-format";
import type { Store } from "../storage/store";

/** What every page of training works with. */
export interface Gym {
  pool: Pool;
  store: Store;
}

export type Page = Exercise | "charts";

export const PAGES: Record<Page, { title: string; blurb: string }> = {
  puzzles: {
    title: "Your mistakes",
    blurb: "Decisions that cost you, set again until you get them right.",
  },
  charts: {
    title: "Preflop charts",
    blurb: "What balanced play does with every hand, from any seat.",
  },
  drill: { title: "Preflop drill", blurb: "Quick decisions from the charts, mostly close ones." },
  ranges: { title: "Range reading", blurb: "Follow the betting and paint what they can hold." },
  showdown: { title: "Who wins?", blurb: "Name the winner and the five cards that play." },
  outs: { title: "Count the outs", blurb: "How many next cards put you ahead?" },
  price: { title: "Call or fold?", blurb: "Weigh a draw against the price of an all-in." },
};

export function addressOf(page: Page, query?: URLSearchParams): string {
  return `#/train/${page}${query?.toString() ? `?${query}` : ""}`;
}
