import "./glossary.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Sheet } from "../parts/sheet";
import { capitalised } from "../parts/wording";
import { LessonLink } from "./lesson-link";
import type { Slug } from "./syllabus";

const MEANINGS = {
  equity:
    "Your share of the pot, on average, if all the cards were dealt with no more betting. It is measured against every hand that your opponents could have, not the ones that they had.",
  price:
    "The call divided by the pot after calling, counting only chips that you can win. Calling 50 into 150 is a price of 25%. With no more betting, a call gains when your equity is above the price. With betting to come you may need more, or less.",
  range:
    "All the hands that a player could hold, each weighted by how likely they were to play it this way. In the grid, pairs run down the diagonal, with suited hands above it and offsuit hands below. Fuller squares are likelier. T is the 10, s means suited (one suit) and o means offsuit (two suits).",
  value:
    "What an option wins on average from here on, in big blinds, compared with folding now. Chips already in the pot are nobody's. The thin line and the ± figure are one standard error: options whose lines overlap cannot be told apart.",
  grade:
    "A decision is an inaccuracy, a mistake or a blunder only if its loss exceeds the error of the estimate, and is large enough to matter. Otherwise it is close. The result and the hidden cards play no part.",
  outs: "Next cards that give you a better kind of hand. A clean out should put you ahead. A dirty one improves you and may still lose, often because it helps an opponent more.",
  backdoor: "A hand that needs both the turn and the river to become a straight or a flush.",
  kicker: "A side card that breaks the tie between hands of the same kind.",
  "value bet": "A bet that gains when it is called, because worse hands call it.",
  protection: "A bet that makes hands fold which are behind now but could overtake you.",
  "semi-bluff":
    "A bluff with a draw, a hand that is one card short of being strong. It wins if they fold, and sometimes when they call.",
  bluff: "A bet that gains only if better hands fold often enough.",
  air: "A hand with no pair of its own, no ace and no draw.",
  gutshot: "A straight draw that only one rank completes, such as 9-8 on a board with a 6 and a 5.",
  nuts: "The best hand possible. The nut flush has the highest card of its suit that is not on the board, and the nut flush draw would make it.",
  limp: "To enter the pot before the flop by only calling the big blind.",
  domination:
    "A hand dominates another if it shares a rank and has the better kicker, or is the higher pair. AK dominates AJ: when an ace comes, both have top pair, and AJ pays.",
  "showdown value":
    "A hand has it if it wins often enough when nobody bets, though it is too weak for worse hands to call.",
  "bluff-catcher":
    "A hand that beats a bluff, and loses to the hands that bet for value. A call gains only if the bet is a bluff more often than the price.",
  blocker:
    "A card of yours that an opponent would need for certain hands, which makes those hands less likely.",
  "implied odds":
    "The further bets that you expect to win if your hand improves. They can pay for a call that your equity alone does not.",
  realisation:
    "How much of your equity you turn into winnings. A weak hand out of position realises little, because it must often fold before the showdown.",
  "effective stack": "The most that you can still win from, or lose to, one opponent in this hand.",
  position:
    "Your seat, counted from the button. After the flop the small blind (SB) acts first, then the big blind (BB), under the gun (UTG) and so on to the hijack (HJ), the cutoff (CO) and the button (BTN). Whoever acts last is in position, which is an advantage, and the others are out of position.",
  lookahead:
    "The coach's method for three or more players after the flop. It values each option against the opponents' ranges and their next answers, and estimates the betting on later streets.",
  solver:
    "Before the flop, and after it with two players left, the coach plays the ranges against each other until nobody gains much by changing. The result is sound play. It allows only a few bet sizes, and the one that you chose. Other ranges or sizes would give another answer. The percentage beside an option is how often the solver takes it with your cards.",
  equilibrium:
    "A pair of strategies from which neither player gains by changing. The distance from it is what a perfect counter-strategy would still gain, as a share of the pot, with the same ranges and sizes. An opponent who is held to a style may change only the rest of their play.",
  "prize points":
    "What your stack will win on average, if each place goes to one of the players who are left with chances in proportion to their chips. This is the independent chip model. Chips that you lose usually cost more than chips that you win gain, so a play can win chips and lose prizes.",
  "node lock":
    "Fixing how a player plays one decision. The solver then finds the best answer to that, while the locked player plays as well as possible everywhere else.",
  GTO: "Game-theory optimal: a strategy for the whole game that no opponent can exploit. The coach does not know it. Even where it solves a street, it starts from assumed ranges, and allows only a few bet sizes.",
};

export type Jargon = keyof typeof MEANINGS;

const LESSONS: Record<Jargon, Slug> = {
  equity: "odds",
  price: "odds",
  range: "boards",
  value: "ai",
  grade: "mistakes",
  outs: "odds",
  backdoor: "odds",
  kicker: "rankings",
  "value bet": "value-and-bluffs",
  protection: "value-and-bluffs",
  "semi-bluff": "value-and-bluffs",
  bluff: "value-and-bluffs",
  air: "value-and-bluffs",
  gutshot: "draws",
  nuts: "bluff-catching",
  limp: "starting-hands",
  domination: "starting-hands",
  "showdown value": "value-and-bluffs",
  "bluff-catcher": "bluff-catching",
  blocker: "bluff-catching",
  "implied odds": "implied-odds",
  realisation: "implied-odds",
  "effective stack": "all-ins",
  position: "positions",
  lookahead: "ai",
  solver: "ai",
  equilibrium: "ai",
  "prize points": "prizes",
  "node lock": "styles",
  GTO: "ai",
};

const explained = signal<Jargon | null>(null);

export function Term({ of, children }: { of: Jargon; children?: string }) {
  const explain = () => {
    explained.value = of;
  };
  return (
    <button type="button" class="term" aria-haspopup="dialog" onClick={explain}>
      {children ?? of}
    </button>
  );
}

/** Each screen that has terms renders this once. */
export function Glossary() {
  const term = explained.value;
  const close = () => {
    explained.value = null;
  };
  useEffect(() => close, []);
  return (
    term && (
      <Sheet title={capitalised(term)} onClose={close}>
        <div class="meaning">
          <p>{MEANINGS[term]}</p>
          <LessonLink lesson={LESSONS[term]} />
        </div>
      </Sheet>
    )
  );
}
