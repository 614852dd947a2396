/** The equity lab's requests that need no WebAssembly. */

import type {
  EquityRequest,
  InspectReply,
  InspectRequest,
  Showdowns,
  TypingMistake,
} from "../../workers/protocol";
import { type Card, cardNames, nameOf, parseCard } from "../cards/card";
import { Misspelt, parseRange, pointingAt } from "../cards/notation";
import { InvalidInput } from "../errors";
import { parseMatchup } from "../kernel/equity";
import type { Matchup } from "../kernel/matchup";
import { BOARD_CARDS, highCards, lowCards } from "../native/matchup";
import { writeCards } from "./records";

type Holdings = { cards: [low: Card, high: Card]; weight: number }[];

export function readMatchup({ hands, board, dead }: EquityRequest): Matchup {
  return parseMatchup(hands, board.join(" "), dead.join(" "));
}

export function equity(request: EquityRequest): Showdowns {
  const matchup = readMatchup(request);
  const { tally: given, trials, seed } = request;
  const tally = given?.length ? given : matchup.sample(trials, seed);
  return { ...matchup.estimate(tally), ...matchup.chances(tally) };
}

export function inspect({ hands: texts, ...request }: InspectRequest): InspectReply {
  const reader = new Reader();
  const board = reader.cards("board", request.board, "on the board");
  const dead = reader.cards("dead", request.dead, "among the dead cards");
  const ranges = texts.map((text, player) => reader.hand(player, text));
  for (const [player, holdings] of ranges.entries()) {
    reader.requireSomeLeft(player, texts[player]!, holdings);
  }
  const hands = ranges.map((holdings) =>
    Object.fromEntries(
      holdings.map(({ cards: [low, high], weight }) => [nameOf(high) + nameOf(low), weight]),
    ),
  );
  return { hands, board: writeCards(board), dead: writeCards(dead), mistakes: reader.mistakes };
}

/** Reads field after field, and remembers where each certain card lies. */
class Reader {
  readonly mistakes: TypingMistake[] = [];
  private readonly places = new Map<Card, string>();

  cards(field: "board" | "dead", text: string, place: string): Card[] {
    const found: Card[] = [];
    this.noting(field, text, () => {
      for (const { 0: name, index } of cardNames(text)) {
        const start = [...text.slice(0, index)].length;
        pointingAt(
          () => [start, start + [...name].length],
          () => {
            if (field === "board" && found.length === BOARD_CARDS) {
              throw new InvalidInput(`a board has at most ${BOARD_CARDS} cards`);
            }
            found.push(this.take(parseCard(name), place));
          },
        );
      }
    });
    return found;
  }

  hand(player: number, text: string): Holdings {
    const read = () => {
      const holdings = [...parseRange(text)].flatMap(
        (weight, at): Holdings =>
          weight ? [{ cards: [lowCards[at]!, highCards[at]!], weight }] : [],
      );
      if (holdings.length === 1) {
        for (const card of holdings[0]!.cards) this.take(card, `in hand ${player + 1}`);
      }
      return holdings;
    };
    return this.noting(player, text, read) ?? [];
  }

  requireSomeLeft(player: number, text: string, holdings: Holdings): void {
    this.noting(player, text, () => {
      const isTaken = (card: Card) => this.places.has(card);
      if (holdings.length > 1 && holdings.every(({ cards }) => cards.some(isTaken))) {
        throw new InvalidInput("every hand in this range needs a card that is elsewhere");
      }
    });
  }

  private take(card: Card, place: string): Card {
    const earlier = this.places.get(card);
    if (earlier) throw new InvalidInput(`${nameOf(card)} is already ${earlier}`);
    this.places.set(card, place);
    return card;
  }

  private noting<T>(field: TypingMistake["field"], text: string, read: () => T): T | undefined {
    try {
      return pointingAt(() => [0, [...text].length], read);
    } catch (error) {
      if (!(error instanceof Misspelt)) throw error;
      this.mistakes.push({ field, start: error.start, end: error.end, message: error.message });
      return undefined;
    }
  }
}
