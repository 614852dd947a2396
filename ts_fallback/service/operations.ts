/** One function for each request. */

import type {
  DealRequest,
  DecideRequest,
  EngineRequest,
  Envelope,
  NEEDS_PYTHON,
  Operations,
  ReplyTo,
} from "../../workers/protocol";
import { BotDecision, pick } from "../bots/bot";
import { type Cards, DECK } from "../cards/card";
import { IllegalAction, InvalidInput } from "../errors";
import { shuffledDeck } from "../kernel/generator";
import { parseAction } from "../rules/action";
import { dealFrom } from "../rules/hand";
import { firstSeating, isSmallBlindDead, nextSeating } from "../rules/seating";
import { setupOf, withPrizes } from "../rules/setup";
import { traitsOf } from "../strategy/styles";
import { decisions, odds } from "./coach";
import { equity, inspect, readMatchup } from "./lab";
import { readHand, readObservation } from "./records";
import { compose } from "./spot-editor";
import { holdings, summarise } from "./summary";
import { finishes, schedule } from "./tournament";
import { writeView } from "./view";

/** Refuses bad poker with an error. A request that breaks the protocol's types may throw. */
export function answer(requestJson: string): string {
  return JSON.stringify(envelopeOf(JSON.parse(requestJson)));
}

function envelopeOf(request: EngineRequest): Envelope {
  try {
    if (!Object.hasOwn(OPERATIONS, request.op)) {
      throw new InvalidInput(`there is no operation '${request.op}'`);
    }
    const operation = OPERATIONS[request.op as Mirrored] as (
      request: EngineRequest,
    ) => ReplyTo<EngineRequest>;
    return { reply: operation(request) };
  } catch (error) {
    if (!(error instanceof IllegalAction || error instanceof InvalidInput)) throw error;
    const kind = error instanceof IllegalAction ? "illegal-action" : "invalid-input";
    return { error: { kind, message: error.message } };
  }
}

type Mirrored = Exclude<keyof Operations, (typeof NEEDS_PYTHON)[number]>;

const OPERATIONS: {
  [Op in Mirrored]: (request: Operations[Op]["request"]) => Operations[Op]["reply"];
} = {
  deal({ stakes, stacks, after, deck, viewerSeat, prizes }) {
    const occupied = [...stacks.keys()].filter((seat) => stacks[seat]);
    const seating =
      typeof after === "number" ? firstSeating(occupied, after) : nextSeating(occupied, after);
    const dealtIn = seating.order.map((seat) => stacks[seat]!);
    const setup = setupOf(stakes, dealtIn, isSmallBlindDead(seating));
    const hand = dealFrom(withPrizes(setup, prizes?.slice(0, dealtIn.length)), readDeck(deck));
    const viewer = seating.order.indexOf(viewerSeat);
    return { ...writeView(hand, viewer < 0 ? null : viewer), seating };
  },

  play(request) {
    const hand = readHand(request.hand).play(parseAction(request.action));
    return writeView(hand, request.viewer, hand.state.actions.length);
  },

  view: (request) => writeView(readHand(request.hand), request.viewer),

  decide(request) {
    const { tally, seed } = request;
    const decision = readBotDecision(request);
    const strategy = decision.strategy(tally?.length ? tally : decision.tally(seed));
    return { action: pick(strategy, seed), strategy: Object.fromEntries(strategy) };
  },

  tally(request) {
    const { job } = request;
    const part = { number: request.part, of: request.parts };
    if (job.op === "equity") return { tally: readMatchup(job).sample(job.trials, job.seed, part) };
    return { tally: readBotDecision(job).tally(job.seed, part) };
  },

  schedule,
  finishes,
  compose,
  equity,
  inspect,
  summarise,
  holdings,
  decisions,
  odds,

  about: () => ({ runtime: "TypeScript", kernel: "javascript" }),
};

function readDeck(deck: DealRequest["deck"]): Cards {
  if (!Array.isArray(deck)) return shuffledDeck(deck.seed, deck.stream);
  if (deck.length !== DECK.length || !DECK.every((card) => deck.includes(card))) {
    throw new InvalidInput("a deck must hold each of the 52 cards once");
  }
  return deck;
}

function readBotDecision({ style, difficulty, observation }: DecideRequest): BotDecision {
  const traits = traitsOf(style, difficulty);
  return new BotDecision(readObservation(observation), traits);
}
