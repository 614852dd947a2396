import "./card.css";
import type { Card } from "../../../workers/protocol";

const SUITS: Record<string, { name: string; path: string }> = {
  s: {
    name: "spades",
    path: "M12 1c3.5 5 10.5 8 10.5 13.2a5 5 0 0 1-9.3 2.6c.2 2.7 1.1 4.6 2.8 6.2H8c1.7-1.6 2.6-3.5 2.8-6.2a5 5 0 0 1-9.3-2.6C1.5 9 8.5 6 12 1z",
  },
  h: {
    name: "hearts",
    path: "M12 22.5C8.5 17.5 1.2 13.5 1.2 7.8A5.6 5.6 0 0 1 12 5.8a5.6 5.6 0 0 1 10.8 2c0 5.7-7.3 9.7-10.8 14.7z",
  },
  d: {
    name: "diamonds",
    path: "M12 .5q4.2 6.4 9.5 11.5-5.3 5.1-9.5 11.5Q7.8 17.1 2.5 12 7.8 6.9 12 .5z",
  },
  c: {
    name: "clubs",
    path: "M8.3 9.6a5.1 5.1 0 1 1 7.4 0 5.1 5.1 0 1 1-2.5 7c.2 2.8 1.1 4.8 2.8 6.4H8c1.7-1.6 2.6-3.6 2.8-6.4a5.1 5.1 0 1 1-2.5-7z",
  },
};
const RANK_NAMES: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

export function cardName(card: Card): string {
  const rank = card.charAt(0);
  return `${RANK_NAMES[rank] ?? rank} of ${SUITS[card.charAt(1)]?.name}`;
}

/** With `winning` cards given, those lift and the others dim. */
export function CardFace({ card, winning = [] }: { card: Card; winning?: Card[] }) {
  const suit = SUITS[card.charAt(1)];
  const emphasis = winning.length === 0 ? "" : winning.includes(card) ? "lifted" : "dimmed";
  return (
    <span
      class={`card ${suit?.name} ${emphasis}`}
      role="img"
      aria-label={cardName(card)}
      data-card={card}
    >
      <b>{card.charAt(0).replace("T", "10")}</b>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={suit?.path} />
      </svg>
    </span>
  );
}

export function CardBack() {
  return <span class="card back" />;
}
