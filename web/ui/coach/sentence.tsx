/** The coach's sentences, which come as typed parts. */

import type { Sentence, SentencePart } from "../../../workers/protocol";
import { formatAmount, type Units } from "../parts/amounts";
import { Term } from "../terms/glossary";

function textOf(part: SentencePart, units: Units): string {
  switch (part.kind) {
    case "text":
    case "term":
      return part.text;
    case "amount":
      return formatAmount(part.chips, units);
    case "big-blinds":
      return formatAmount(part.number, { unit: "big-blinds", bigBlind: 1 });
    case "card":
      return part.card;
  }
}

export function plainText(sentence: Sentence, units: Units): string {
  return sentence.map((part) => textOf(part, units)).join("");
}

/** A sentence whose terms open their explanations. */
export function Prose({ sentence, units }: { sentence: Sentence; units: Units }) {
  return (
    <>
      {sentence.map((part, at) =>
        part.kind === "term" ? (
          <Term key={at} of={part.concept}>
            {part.text}
          </Term>
        ) : (
          textOf(part, units)
        ),
      )}
    </>
  );
}
