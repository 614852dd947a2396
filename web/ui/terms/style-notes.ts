import type { Style } from "../../../workers/protocol";

export const STYLE_NOTES: Record<Style, { plays: string; answer: string }> = {
  balanced: {
    plays: "Mixes value bets with bluffs, and folds no more often than it should.",
    answer: "There is no easy weakness. Play sound hands, use your position, and mind the price.",
  },
  "tight-aggressive": {
    plays: "Plays few hands and raises with them. Seldom just calls before the flop.",
    answer:
      "They bet most flops, hit or miss. So check to them, bluff less, and hold on with a pair.",
  },
  "loose-aggressive": {
    plays: "Plays more hands, bluffs more and bets larger.",
    answer:
      "Bluff less, check good hands to let them bet, and call to the end more often with a fair pair.",
  },
  "calling-station": {
    plays: "Limps and calls. Seldom bluffs, and seldom folds.",
    answer: "Bet good hands large and often, and do not bluff. If they raise, believe it.",
  },
  nit: {
    plays: "Plays only strong hands, and gives up easily.",
    answer: "Take the small pots with small bets. When they fight back, one pair is rarely enough.",
  },
  maniac: {
    plays: "Raises hand after hand, and bets big with anything.",
    answer:
      "Wait for a good pair or better, let them bet it for you, and hold on. Expect big wins and losses.",
  },
  "pot-controller": {
    plays: "Bets smaller and less often, to reach a cheap showdown.",
    answer:
      "Build the pot yourself when you are strong, since they will not. When they do bet, believe it.",
  },
  trapper: {
    plays: "Checks and calls with the best hands, and raises on the river.",
    answer: "Take the free cards. Do not read a check as weakness, and respect a late raise.",
  },
};
