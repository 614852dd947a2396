/** Hands, observations and set-ups to and from the protocol's JSON. */

import type {
  HandRecord,
  MadeHand as MadeHandRecord,
  Observation as ObservationRecord,
  Rank,
  Setup,
} from "../../workers/protocol";
import { type Cards, nameOf, parseCard, RANKS, requireDistinct } from "../cards/card";
import { InvalidInput } from "../errors";
import { parseAction, writeAction } from "../rules/action";
import { legalActions } from "../rules/betting";
import { type Hand, requireBoardSize, restore } from "../rules/hand";
import type { Observation } from "../rules/observation";
import { CATEGORIES, decidingKicker, type MadeHand, type Ranking } from "../rules/ranking";
import { withPrizes } from "../rules/setup";
import { replay } from "../rules/streets";

export function readCards(names: string[]): Cards {
  return names.map(parseCard);
}

export function writeCards(cards: Cards): string[] {
  return cards.map(nameOf);
}

function writeRank(rank: number): Rank {
  return RANKS[rank] as Rank;
}

export function writeMadeHand({ category, ranks }: MadeHand): MadeHandRecord {
  return { category: CATEGORIES[category]!, ranks: ranks.map(writeRank) };
}

export function writeWinningHand(winner: Ranking, rivals: readonly Ranking[]): MadeHandRecord {
  const [hand, kicker] = [writeMadeHand(winner.made), decidingKicker(winner, rivals)];
  return kicker === null ? hand : { ...hand, kicker: writeRank(kicker) };
}

/** Leaves out any field that the protocol does not name. */
export function readSetup(record: Setup): Setup {
  const { structure, stacks, blinds, posts, antes, smallBlind, bigBlind, minBet, bigBet } = record;
  const setup = { structure, stacks, blinds, posts, antes, smallBlind, bigBlind, minBet, bigBet };
  const rules = {
    ...(record.isBombPot && { isBombPot: true }),
    ...(record.hasSmallRaises && { hasSmallRaises: true }),
  };
  return withPrizes({ ...setup, ...rules }, record.prizes);
}

export function readHand(record: HandRecord): Hand {
  return restore(
    readSetup(record.setup),
    record.holes.map(readCards),
    readCards(record.runout),
    record.actions.map(parseAction),
    record.mucked,
  );
}

export function writeHand(hand: Hand): HandRecord {
  return {
    setup: hand.state.setup,
    holes: hand.holes.map(writeCards),
    runout: writeCards(hand.runout),
    actions: hand.state.actions.map(writeAction),
    mucked: [...hand.mucked],
  };
}

export function readObservation(record: ObservationRecord): Observation {
  const setup = readSetup(record.setup);
  const cards = readCards(record.cards);
  const board = readCards(record.board);
  requireBoardSize(board);
  requireDistinct([...cards, ...board]);
  const state = replay(setup, board, record.actions.map(parseAction));
  if (state.board.length !== board.length) {
    throw new InvalidInput("the board is ahead of the betting");
  }
  return { cards, state, legal: legalActions(state) };
}

export function writeObservation({ cards, state }: Observation): ObservationRecord {
  return {
    setup: state.setup,
    board: writeCards(state.board),
    actions: state.actions.map(writeAction),
    cards: writeCards(cards),
  };
}
