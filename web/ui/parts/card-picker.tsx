import "./tool-row.css";
import "./card-picker.css";
import { useState } from "preact/hooks";
import type { Card } from "../../../workers/protocol";
import { secureWords, shuffled } from "../../game/chance";
import { CardFace } from "./card";
import { DECK, SUITED } from "./deck";
import { Sheet } from "./sheet";

interface Props {
  title: string;
  initial: Card[];
  /** Cards that lie elsewhere. */
  taken: Card[];
  count: [least: number, most: number];
  onPick: (cards: Card[]) => void;
  onClose: () => void;
}

/** It closes by itself once the most cards are chosen. */
export function CardPicker({ title, initial, taken, count, onPick, onClose }: Props) {
  const [least, most] = count;
  const [chosen, setChosen] = useState(initial);
  const finish = (cards: Card[]) => {
    onPick(cards);
    onClose();
  };
  const choose = (cards: Card[]) => (cards.length === most ? finish(cards) : setChosen(cards));
  const kept = chosen.length < most ? chosen : [];
  const toggle = (card: Card) =>
    choose(chosen.includes(card) ? chosen.filter((other) => other !== card) : [...kept, card]);
  const drawAtRandom = () => {
    const free = DECK.filter((card) => !taken.includes(card) && !kept.includes(card));
    choose([...kept, ...shuffled(free, secureWords).slice(0, Math.max(least - kept.length, 1))]);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="sheet-body deck">
        {SUITED.map((suit) => (
          <div key={suit[0]}>
            {suit.map((card) => (
              <button
                key={card}
                type="button"
                aria-pressed={chosen.includes(card)}
                disabled={taken.includes(card) && !chosen.includes(card)}
                onClick={() => toggle(card)}
              >
                <CardFace card={card} />
              </button>
            ))}
          </div>
        ))}
      </div>
      <footer class="tool-row">
        <button type="button" class="quiet filled" onClick={() => setChosen([])}>
          Clear
        </button>
        <button type="button" class="quiet filled" onClick={drawAtRandom}>
          Random
        </button>
        <button
          type="button"
          class="quiet filled leading"
          disabled={chosen.length < least}
          onClick={() => finish(chosen)}
        >
          {chosen.length < least ? `${least - chosen.length} more` : "Done"}
        </button>
      </footer>
    </Sheet>
  );
}
