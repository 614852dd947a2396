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

/** A sentence whose terms open their explanations. */
export function Prose({ sentence, ...table }: CastAndUnits & { sentence: Sentence }) {
  return (
    <>
      {sentence.map((part, at) =>
        part.kind === "term" ? (
          <Term key={at} of={part.concept}>
            {part.text}
          </Term>
        ) : (
          textOf(part, table)
        ),
      )}
    </>
  );
}
