import { useMemo, useState } from "preact/hooks";
import type { TypingMistake } from "../../../workers/protocol";
import { SEAT_RANGE } from "../../data/table";
import type { Room } from "../../game/room";
import { Field } from "../../ui/lab/field";
import { BLANK_HAND, edit, handTitle, inputs } from "../../ui/lab/inputs";
import { Miniature } from "../../ui/lab/miniature";
import { RangeSheet } from "../../ui/lab/range-sheet";
import { certainCards, describeSize, gridOf, sizeOf } from "../../ui/lab/range-text";
import { CardFace } from "../../ui/parts/card";
import { width } from "../../ui/parts/figures";
import { Icon } from "../../ui/parts/icon";
import { CardsButton } from "./cards-button";
import { fineError, finePercent } from "./figures";
import type { Findings } from "./use-lab";

interface Props {
  room: Room;
  index: number;
  findings: Findings;
  mistake: TypingMistake | undefined;
}

export function HandRow({ room, index, findings: { inspection, overall }, mistake }: Props) {
  const [painting, setPainting] = useState<"closed" | "wanted" | "open">("closed");
  const { hands } = inputs.value;
  const hand = hands[index] ?? BLANK_HAND;
  const title = handTitle(hand, index);
  const [weights, known] = [inspection?.hands[index] ?? {}, inspection?.known ?? []];
  const cards = certainCards(weights);
  const size = useMemo(() => sizeOf(weights, known), [inspection]);
  const isRange = Object.keys(weights).length > 1;
  const miniature = useMemo(() => isRange && <Miniature grid={gridOf(weights)} />, [inspection]);
  const figure = (key: "equity" | "stderr" | "wins" | "ties") => overall?.[key][index] ?? 0;
  const equity = overall ? finePercent(figure("equity")) : "";
  const setText = (text: string) =>
    edit({ hands: hands.map((each, at) => (at === index ? { ...each, text } : each)) });
  // The grid starts from the text, so it waits until what was last typed has been read.
  const isRead = inspection?.of.hands[index]?.text === hand.text;
  if (painting === "wanted" && isRead) setPainting("open");
  return (
    <li>
      <div class="lab-line">
        <h3>{title}</h3>
        {cards.map((card) => (
          <CardFace key={card} card={card} />
        ))}
        {miniature}
        <small>{isRange && describeSize(size)}</small>
        <b class="lab-equity">{equity}</b>
        {hands.length > SEAT_RANGE[0] && (
          <button
            type="button"
            class="quiet"
            aria-label={`Remove hand ${index + 1}`}
            onClick={() => edit({ hands: hands.filter((_, at) => at !== index) })}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
      <Field
        label={`Hand ${index + 1}`}
        placeholder="Any two cards"
        text={hand.text}
        mistake={mistake}
        onInput={setText}
      >
        <CardsButton
          title={title}
          initial={cards}
          taken={known}
          count={[2, 2]}
          onPick={(picked) => setText(picked.join(""))}
        />
        <button
          type="button"
          class="quiet filled"
          aria-label={`Paint: ${title}`}
          disabled={Boolean(mistake) && !isRange}
          onClick={() => setPainting("wanted")}
        >
          Paint
        </button>
      </Field>
      <div class="lab-bar" aria-hidden="true">
        <i style={{ width: width(figure("equity")) }} />
      </div>
      <small>
        {overall && `Wins ${finePercent(figure("wins"))} · ties ${finePercent(figure("ties"))}`}
        {overall && overall.method !== "exact" && ` · equity ${fineError(figure("stderr"))}`}
      </small>
      {painting === "open" && (
        <RangeSheet
          room={room}
          title={title}
          initial={hand.text.trim() && isRange ? weights : {}}
          known={known.filter((card) => !cards.includes(card))}
          equity={equity && `Equity ${equity}`}
          ifEmpty="An empty range plays any two cards."
          onText={setText}
          onClose={() => setPainting("closed")}
        />
      )}
    </li>
  );
}
