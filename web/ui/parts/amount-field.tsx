import type { Ref } from "preact";

interface Props {
  "aria-label": string;
  "aria-describedby"?: string;
  class?: string;
  enterKeyHint?: "go" | "done";
  /** As typed. `parseAmount` reads it. */
  text: string;
  isInvalid: boolean;
  fieldRef?: Ref<HTMLInputElement>;
  onType: (text: string) => void;
  onEnter: () => void;
  onBlur?: () => void;
}

/** The field for any amount of chips or big blinds. Typing replaces it, and Escape leaves it. */
export function AmountField({ text, isInvalid, fieldRef, onType, onEnter, ...rest }: Props) {
  return (
    <input
      {...rest}
      ref={fieldRef ?? null}
      type="text"
      inputMode="decimal"
      autocomplete="off"
      aria-invalid={isInvalid}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onType(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !event.repeat) onEnter();
        if (event.key === "Escape") event.currentTarget.blur();
      }}
    />
  );
}
