/** What a made hand is called. */

import type { HandCategory, MadeHand, Rank } from "../../../workers/protocol";

const RANK_WORDS: Record<Rank, string> = {
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};
const WITHOUT_ARTICLE: HandCategory[] = ["high-card", "two-pair", "trips", "quads"];

function plural(rank: Rank): string {
  return RANK_WORDS[rank] + (rank === "6" ? "es" : "s");
}

function clauses({ category, ranks }: MadeHand): [kind: string, detail?: string] {
  const [top, second = top] = ranks as [Rank, Rank?];
  const high = `${RANK_WORDS[top]} high`;
  switch (category) {
    case "high-card":
      return [high];
    case "pair":
      return [`pair of ${plural(top)}`];
    case "two-pair":
      return ["two pair", `${plural(top)} and ${plural(second)}`];
    case "trips":
      return ["three of a kind", plural(top)];
    case "straight":
    case "flush":
      return [category, high];
    case "full-house":
      return ["full house", `${plural(top)} full of ${plural(second)}`];
    case "quads":
      return ["four of a kind", plural(top)];
    case "straight-flush":
      return top === "A" ? ["royal flush"] : ["straight flush", high];
  }
}

/** In lower case, such as "two pair, aces and nines, king kicker". */
export function handName(hand: MadeHand): string {
  const kicker = hand.kicker ? [`${RANK_WORDS[hand.kicker]} kicker`] : [];
  return [...clauses(hand), ...kicker].join(", ");
}

/** As short as a seat needs it, such as "two pair". */
export function briefHandName(hand: MadeHand): string {
  return clauses(hand)[0];
}

export function handNameWithArticle(hand: MadeHand): string {
  return WITHOUT_ARTICLE.includes(hand.category) ? handName(hand) : `a ${handName(hand)}`;
}

/** Whether only kickers can tell the two apart. */
export function isSameHand(one: MadeHand, other: MadeHand): boolean {
  return one.category === other.category && one.ranks.every((rank, at) => rank === other.ranks[at]);
}
