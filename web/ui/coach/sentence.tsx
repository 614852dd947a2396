/** The coach's sentences, which come as typed parts. */

import type { Sentence, SentencePart } from "../../../workers/protocol";
import { characterOf, type Sitter } from "../../data/cast";
import { formatAmount } from "../parts/amounts";
import type { CastAndUnits } from "../parts/figures";
import { Term } from "../terms/glossary";

function textOf(part: SentencePart, { cast, units }: CastAndUnits): string {
  switch (part.kind) {
    case "text":
    case "term":
      return part.text;
    case "amount":
      return formatAmount(part.chips, units);
    case "big-blinds":
      return formatAmount(part.number, { unit: "big-blinds", bigBlind: 1 });
    case "player":
      return characterOf(cast[part.player] as Sitter).name;
    case "card":
      return part.card;
  }
}

export function plainText(sentence: Sentence, table: CastAndUnits): string {
  return sentence.map((part) => textOf(part, table)).join("");
}

/** A line may break after a button, so the punctuation that follows a term is tied to it. */
const CLOSING = /^[),.:;]*/;

/** A sentence whose terms open their explanations. */
export function Prose({ sentence, ...table }: CastAndUnits & { sentence: Sentence }) {
  const texts = sentence.map((part) => textOf(part, table));
  return (
    <>
      {sentence.map((part, at) => {
        if (part.kind !== "term")
          return sentence[at - 1]?.kind === "term" ? texts[at]?.replace(CLOSING, "") : texts[at];
        return (
          <span key={at} class="tied">
            <Term of={part.concept}>{part.text}</Term>
            {texts[at + 1]?.match(CLOSING)?.[0]}
          </span>
        );
      })}
    </>
  );
}
