/** What the guide says at each moment of a hand. Every figure is read from the engine's reply. */

import type { Frame, MadeHand, PlayerFrame, Turn } from "../../../workers/protocol";
import { CAST, type CharacterId } from "../../data/cast";
import type { Scene } from "../../game/dealer";
import { castByPlayer, yourPlayer } from "../../game/state";
import { formatAmount, type Units } from "../parts/amounts";
import { cardName } from "../parts/card";
import { handName, isSameHand } from "../parts/hand-names";
import { capitalised, sentences } from "../parts/wording";
import { describePosition } from "../terms/position-notes";
import type { Slug } from "../terms/syllabus";
import { isPrepared } from "./prepared-hand";

export interface Tip {
  /** Links to the lesson. */
  title: string;
  text: string;
  lesson: Slug;
}

const STREETS = {
  flop: "Three shared cards, which everyone may use.",
  turn: "A fourth shared card, with one more to come.",
  river: "The last shared card, and the last round of betting.",
};

const PREPARED: Tip = {
  title: "A prepared hand",
  text: "These cards were chosen to give you a hand worth playing. Your opponents see only their own, as always. Later hands are shuffled fairly.",
  lesson: "ai",
};

function dealTips({ hand }: Scene, you: PlayerFrame, units: Units): Tip[] {
  const { smallBlind, bigBlind } = hand.hand.setup;
  const [small, big] = [formatAmount(smallBlind, units), formatAmount(bigBlind, units)];
  const position = hand.positions[yourPlayer(hand)] ?? "";
  return [
    ...(isPrepared(hand.hand) ? [PREPARED] : []),
    {
      title: "Your cards",
      text: `You hold the ${you.cards.map(cardName).join(" and the ")}. Aces rank highest, then kings, queens, jacks and 10 down to 2.`,
      lesson: "cards",
    },
    {
      title: "The aim",
      text: "Five shared cards will follow. Win the pot, the chips in the middle, by making the best five cards or by betting so that everyone else gives up.",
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
  if (street === "preflop" || !you.hand) return [];
  const text = `${STREETS[street]} Your hand so far: ${handName(you.hand)}.`;
  return [{ title: `The ${street}`, text, lesson: "rankings" }];
}

function choiceTip({ call, price, raiseTo, verb }: Turn, units: Units): Tip {
  if (call === 0) {
    const more = raiseTo ? `, or ${verb} to make the others pay` : "";
    const text = `There is no bet to match. Check to stay in for free${more}.`;
    return { title: "Your turn", text, lesson: "actions" };
  }
  const more = raiseTo ? ", or raise to bet more" : "";
  const text = `Fold to give up${more ? "," : ", or"} call ${formatAmount(call, units)} to stay in${more}. A call must win ${Math.round(100 * price)}% of the time.`;
  return { title: "Your turn", text, lesson: "odds" };
}

/** Who took the main pot and why, in a hand whose cards were shown. */
function showdownVerdict({ table, hand, frame }: Scene, you: PlayerFrame, units: Units): string {
  const cast = castByPlayer(table, hand);
  const mainWinners = hand.log.flatMap((e) => (e.kind === "win" && e.pot === 0 ? [e.player] : []));
  const winners = mainWinners.map((player) => frame.players[player] as PlayerFrame);
  const losers = frame.players.filter(
    (each) => each.hand && !each.folded && !winners.includes(each),
  );
  const best = winners[0]?.hand as MadeHand;
  const hasLost = losers.includes(you);
  const beatenHands = (hasLost ? [you] : losers).flatMap((each) => each.hand ?? []);
  const beaten = beatenHands.find((each) => isSameHand(each, best)) ?? beatenHands[0];
  const names = mainWinners.map((player) =>
    cast[player] === "you" ? "you" : CAST[cast[player] as CharacterId].name,
  );
  const verb = winners.length > 1 ? "tie" : winners[0] === you ? "win" : "wins";
  const reason = (lost: MadeHand) =>
    isSameHand(lost, best)
      ? `${hasLost ? "You have" : "The loser has"} that too, but with a lower kicker, or spare card.`
      : `That beats ${hasLost ? "your " : ""}${handName(lost)}.`;
  return sentences(
    `${capitalised(names.join(" and "))} ${verb}: ${handName(best)}.`,
    beaten !== undefined && reason(beaten),
    you.won > 0 && `You take ${formatAmount(you.won, units)}${hasLost ? " from a side pot" : ""}.`,
  );
}

function endTips(scene: Scene, you: PlayerFrame, units: Units): Tip[] {
  const { hand } = scene;
  const onward: Tip = {
    title: "The hand is over",
    text: sentences(
      "One result says little: good decisions can lose. Press Review to go over yours.",
      isPrepared(hand.hand) && "The next hand is shuffled fairly. To be guided again, go to Learn.",
    ),
    lesson: "mistakes",
  };
  if (hand.log.some(({ kind }) => kind === "show")) {
    const text = `${showdownVerdict(scene, you, units)} The best five cards are lifted.`;
    return [{ title: "Showdown", text, lesson: "rankings" }, onward];
  }
  const text = you.folded
    ? "All but one player folded. That player takes the pot, and need not show any cards."
    : `Everyone else folded, so you take the pot of ${formatAmount(you.won, units)} without showing your cards.`;
  return [{ title: "No showdown", text, lesson: "hand" }, onward];
}

function waitingTip({ frame, hand }: Scene, you: PlayerFrame): Tip {
  if (you.folded) {
    const text = "Good players fold most hands. Watch the rest, or press Next hand to skip it.";
    return { title: "You have folded", text, lesson: "mistakes" };
  }
  if (frame.cause === "show" && frame.street === "river") {
    const text = "The betting is over. Those still in show their cards, and the best five win.";
    return { title: "Showdown", text, lesson: "rankings" };
  }
  if (you.allIn) {
    const text = "You have no chips left to bet, and stay in until the cards are shown.";
    return { title: "You are all in", text, lesson: "all-ins" };
  }
  if (isPrepared(hand.hand) && frame.street === "preflop" && !you.last) return PREPARED;
  const text = "Players act clockwise, and a gold outline marks who is next. There is no clock.";
  return { title: "The others act", text, lesson: "order" };
}

/** To be read in order. On your turn, the last is about your choice. */
export function tipsFor(scene: Scene, turn: Turn | null, units: Units): Tip[] {
  const { frame, hand } = scene;
  const player = yourPlayer(hand);
  const you = frame.players[player] as PlayerFrame;
  if (frame.cause === "award") return endTips(scene, you, units);
  if (!turn) return [waitingTip(scene, you)];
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
