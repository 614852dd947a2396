import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { CardPicker } from "../../ui/parts/card-picker";

type Props = Omit<ComponentProps<typeof CardPicker>, "onClose">;

/** `taken` may include the cards that are being chosen again. */
export function CardsButton({ taken, ...picker }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="quiet filled"
        aria-label={`Cards: ${picker.title}`}
        onClick={() => setOpen(true)}
      >
        Cards
      </button>
      {isOpen && (
        <CardPicker
          {...picker}
          taken={taken.filter((card) => !picker.initial.includes(card))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
