/** What the guide says at each moment of a hand. Every figure is read from the engine's reply. */

import type { Frame, PlayerFrame, Turn } from "../../workers/protocol";
import { formatAmount, type Units } from "../parts/amounts";
import { cardName } from "../parts/card";
import type { Scene } from "../table/dealer";
import { yourPlayer } from "../table/state";
import { describePosition } from "../terms/position-notes";
import type { Slug } from "../terms/syllabus";

export interface Tip {
  /** Links to the lesson. */
  title: string;
  text: string;
  lesson: Slug;
}

const STREETS = {
  flop: "Three shared cards, which everyone may use.",
  turn: "A fourth shared card, with one more to come.",
  river: "The last shared card. Next comes the showdown.",
};

function dealTips({ hand }: Scene, you: PlayerFrame, units: Units): Tip[] {
  const { smallBlind, bigBlind } = hand.hand.setup;
  const [small, big] = [formatAmount(smallBlind, units), formatAmount(bigBlind, units)];
  const position = hand.positions[yourPlayer(hand)] ?? "";
  return [
    {
      title: "Your cards",
      text: `You hold the ${you.cards.map(cardName).join(" and the ")}. Five shared cards follow. Make the best five, or get everyone to fold.`,
      lesson: "hand",
    },
    {
      title: "The blinds",
      text: `Two players must bet ${small} and ${big} unseen, to start the pot. The duty moves round with the button, the disc marked D.`,
      lesson: "order",
    },
    { title: `Your seat is ${position}`, text: describePosition(position), lesson: "positions" },
  ];
}

function boardTips({ street }: Frame, you: PlayerFrame): Tip[] {
  if (street === "preflop") return [];
  const text = `${STREETS[street]} Your hand so far: ${you.hand?.toLowerCase()}.`;
  return [{ title: `The ${street}`, text, lesson: "rankings" }];
}

function choiceTip({ call, price, raiseTo, verb }: Turn, units: Units): Tip {
  const more = raiseTo ? `, or ${verb}` : "";
  if (call === 0) {
    const text = `There is no bet to match. Check for free${more}.`;
    return { title: "Your turn", text, lesson: "actions" };
  }
  const text = `Fold, or call ${formatAmount(call, units)} to stay in${more}. A call must win ${Math.round(100 * price)}% of the time.`;
  return { title: "Your turn", text, lesson: "odds" };
}

function endTip({ hand }: Scene, you: PlayerFrame, units: Units): Tip {
  const review = "Press Review to go over your decisions.";
  if (you.folded && hand.log.some(({ kind }) => kind === "show"))
    return {
      title: "Showdown",
      text: `The winning five cards are lifted. ${review}`,
      lesson: "rankings",
    };
  const result = you.won > 0 ? `You take ${formatAmount(you.won, units)}.` : "Not this time.";
  const text = `${result} One result says little: good decisions can lose. ${review}`;
  return { title: "The hand is over", text, lesson: "mistakes" };
}

function waitingTip(you: PlayerFrame): Tip {
  if (you.folded) {
    const text = "Good players fold most hands. Watch the rest, or press Next hand to skip it.";
    return { title: "You have folded", text, lesson: "mistakes" };
  }
  if (you.allIn) {
    const text = "You have nothing more to decide, and will see the showdown.";
    return { title: "You are all in", text, lesson: "all-ins" };
  }
  const text = "Turns go clockwise, and a gold outline marks whose it is. There is no clock.";
  return { title: "The others act", text, lesson: "order" };
}

/** To be read in order. On your turn, the last is about your choice. */
export function tipsFor(scene: Scene, turn: Turn | null, units: Units): Tip[] {
  const { frame, hand } = scene;
  const player = yourPlayer(hand);
  const you = frame.players[player] as PlayerFrame;
  if (frame.cause === "award") return [endTip(scene, you, units)];
  if (!turn) return [waitingTip(you)];
  const hasActed = ["check", "call", "bet", "raise"].includes(you.last?.kind ?? "");
  const news = frame.street === "preflop" ? dealTips(scene, you, units) : boardTips(frame, you);
  return [...(hasActed ? [] : news), choiceTip(turn, units)];
}

/** The kind of action that a strategy takes most, all sizes of bet together. */
export function likeliest(strategy: Record<string, number>, { call, verb }: Turn): string {
  const { f: fold = 0, cc: stay = 0 } = strategy;
  const most = Math.max(fold, stay, 1 - fold - stay);
  if (most === fold) return "fold";
  if (most === stay) return call ? "call" : "check";
  return verb;
}
