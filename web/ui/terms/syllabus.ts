/** In reading order. A lesson's address is `#/learn/SLUG`. */
export const TITLES = {
  cards: "The cards",
  hand: "A hand, from button to showdown",
  actions: "The five actions",
  rankings: "The ten hand types",
  draws: "Pairs, draws and boards",
  order: "Who acts first",
  example: "A worked example",
  structures: "No-limit, pot-limit, fixed-limit",
  raising: "The least raise",
  "all-ins": "All-ins, side pots and split pots",
  positions: "Positions",
  odds: "Pot odds and outs",
  "starting-hands": "Starting hands and domination",
  "value-and-bluffs": "Value bets and bluffs",
  sizing: "How much to bet",
  boards: "Ranges and boards",
  "bluff-catching": "Bluff-catching and blockers",
  "implied-odds": "Implied odds and realising equity",
  styles: "The eight styles",
  prizes: "Playing for prizes",
  mistakes: "Common mistakes",
  ai: "What the AI can see",
  live: "At a live table",
  origin: "Where the game came from",
  "cheat-sheet": "Cheat sheet",
};

export type Slug = keyof typeof TITLES;

export const SLUGS = Object.keys(TITLES) as Slug[];
