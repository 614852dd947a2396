/** The lessons' text, in reading order, uses no term before it has been defined. */

import type { ComponentChildren, VNode } from "preact";
import { h } from "preact";
import { expect, test } from "vitest";
import { TEXTS } from "../../web/screens/learn/texts";
import example from "../../web/screens/learn/worked-example.json";
import { SLUGS } from "../../web/ui/terms/syllabus";

/**
 * Patterns of the words that a newcomer to cards would not know. Whatever a lesson marks with
 * <dfn> is checked too, so only terms that must have a definition need be here.
 */
const TERMS = `deck, shuffled?, dealt, suit, rank, ace, king, queen, jack, pair, suited, offsuit,
  chip, stack, bet, pot, opponent, fold, hand, button, blind, small blind, big blind, post, bb,
  hole card, round, act, preflop, board, flop, the turn, river, street, all[ -]in, showdown, flush,
  \\w+ high, two pair, check, call, raise, re-raise, price, value bet, bluff, semi-bluff, draw,
  protection, limp, 3-bet, c-bet, check-raise, kicker, split, straight, full house, set, trips,
  top pair, pocket pair, overpair, overcard, hit, miss, flush draw, straight draw, open-ended,
  gutshot, free card, dry, wet, position, under the gun, hijack, cutoff, UTG, HJ, CO, BTN, SB, BB,
  LJ, heads-up, no-limit, pot-limit, fixed-limit, cap, ante, straddle, full raise, reopen,
  effective stack, side pot, main pot, in position, first in, balanced, pot odds, equity, range,
  outs, backdoor, implied odds, dirty, clean, tight, loose, aggressive, passive, calling station,
  nit, maniac, HUD, VPIP, PFR, review, bot, coach, solve, GTO, card room, dealer, string bet`.split(
  /,\s+/,
);
/** Slang that no lesson defines. */
const SLANG =
  /\b(nuts|muck|barrel|shove|rainbow|connectors?|broadway|wheel|overbet|squeeze|steal|tilt|rake|bankroll|buy-in|deep|edge|swings|call down|chips behind|regulars?|defends?|EV)\b/i;
/** In its everyday sense, as in "the first round is called preflop". */
const NAMING = /(?<=\b(is|are|cards|fourth|fifth) )called\b/g;
const PASSAGES = ["p", "tr", "li", "summary", "h3"];

interface Passage {
  lesson: string;
  text: string;
  defines: string[];
  isHeading: boolean;
}

function passagesOf(lesson: string, content: ComponentChildren): Passage[] {
  const passages: Passage[] = [];
  function read(node: ComponentChildren, within?: Passage): string {
    if (Array.isArray(node)) return node.map((child) => read(child, within)).join("");
    if (typeof node === "string" || typeof node === "number") return String(node);
    if (!node || typeof node !== "object") return "";
    const { type, props } = node as VNode<{ children?: ComponentChildren }>;
    if (typeof type === "function")
      return read((type as (props: object) => ComponentChildren)(props), within);
    if (!within && PASSAGES.includes(type)) {
      const passage = { lesson, text: "", defines: [], isHeading: type === "h3" };
      passages.push(passage);
      passage.text = read(props.children, passage).replace(NAMING, "named");
      return "";
    }
    const text = read(props.children, within);
    if (type === "dfn") within?.defines.push(text.replace(/\.$/, ""));
    return ["dfn", "a"].includes(type) ? text : ` ${text} `;
  }
  read(content);
  // A heading names what the passage under it explains.
  return passages.flatMap((passage, at) => {
    const before = passages[at - 1];
    if (passage.isHeading && passages[at + 1]?.isHeading === false) return [];
    if (!before?.isHeading) return [passage];
    const section = passages.slice(at);
    const end = section.findIndex(({ isHeading }) => isHeading);
    const announced = section.slice(0, end < 0 ? undefined : end).flatMap(({ defines }) => defines);
    const heading = announced.reduce(
      (text, term) => text.replace(patternOf(singular(term)), ""),
      before.text,
    );
    const defines = [...before.defines, ...passage.defines];
    return [{ ...passage, text: `${heading} ${passage.text}`, defines }];
  });
}

function singular(term: string): string {
  return term.replace(/(?<=\w{4})s$/, "");
}

/** Abbreviations and single letters keep their case. */
function patternOf(term: string, isWhole = false): RegExp {
  const isShort = /^([A-Z]+|bb|\w)$/.test(term);
  const forms = isShort ? term : `${term}(s|es|d|ed|ing|ting)?`;
  return new RegExp(isWhole ? `^${forms}$` : `(?<![\\w'])${forms}\\b`, isShort ? "" : "i");
}

const READING = SLUGS.flatMap((slug) =>
  passagesOf(
    slug,
    slug === "example"
      ? example.steps.map(({ title, comment }) => h("p", null, `${title}. ${comment}`))
      : h(TEXTS[slug], null),
  ),
);

test("every term is defined in the passage that first uses it", () => {
  const marked = READING.flatMap(({ defines }) => defines.map(singular));
  const early = [...new Set([...TERMS, ...marked])].flatMap((term) => {
    const first = READING.find(({ text }) => patternOf(term).test(text));
    const isDefined = first?.defines.some((words) => patternOf(term, true).test(words));
    return isDefined ? [] : [`${term}, in ${first?.lesson}: ${first?.text}`];
  });
  expect(early).toEqual([]);
});

test("no lesson uses slang that none explains", () => {
  expect(READING.filter(({ text }) => SLANG.test(text))).toEqual([]);
});

test("the first lesson gives the deck, the order of the ranks and the charts' shorthand", () => {
  const first = READING.filter(({ lesson }) => lesson === SLUGS[0]);
  const text = first.map(({ text }) => text).join(" ");
  expect(text).toMatch(/52 .*Spades.*Hearts.*Diamonds.*Clubs/);
  expect(text).toMatch(/highest down .*ace.*king.*queen.*jack.*10 to 2/);
  expect(first.flatMap(({ defines }) => defines)).toEqual(expect.arrayContaining(["s", "o", "T"]));
});
