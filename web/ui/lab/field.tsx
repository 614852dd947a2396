import "../parts/tool-row.css";
import "./field.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { TypingMistake } from "../../../workers/protocol";
import { capitalised } from "../parts/wording";

const LONGEST_MESSAGE = 160;
/** More than an engine takes, so that a text which is cut here is still refused there. */
const LONGEST_TEXT = 120_000;

interface Props {
  label: string;
  placeholder: string;
  text: string;
  mistake: TypingMistake | undefined;
  onInput: (text: string) => void;
  /** Buttons that stand beside it. */
  children?: ComponentChildren;
}

function explain({ message, start }: TypingMistake): string {
  const brief =
    message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
  return `${capitalised(brief)} (at character\u00a0${start + 1}).`;
}

/** A copy of the text lies under the text area. It gives the height, and marks the mistake. */
export function Field({ label, placeholder, text, mistake, onInput, children }: Props) {
  const note = useId();
  const mark = useRef<HTMLElement>(null);
  const signs = [...text];
  const { start = 0, end = 0 } = mistake ?? {};
  useLayoutEffect(() => {
    mark.current
      ?.closest(".entry")
      ?.scrollTo(0, mark.current.offsetTop - mark.current.offsetHeight);
  }, [mistake]);
  return (
    <>
      <div class="lab-line">
        <div class="entry">
          <div aria-hidden="true">
            {signs.slice(0, start).join("")}
            {mistake && <mark ref={mark}>{signs.slice(start, end).join("")}</mark>}
            {signs.slice(end).join("")}{" "}
          </div>
          <textarea
            rows={1}
            maxLength={LONGEST_TEXT}
            aria-label={label}
            aria-invalid={Boolean(mistake)}
            aria-describedby={mistake && note}
            placeholder={placeholder}
            autocapitalize="off"
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="done"
            value={text}
            onInput={(event) => onInput(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              if (matchMedia("(pointer: coarse)").matches) event.currentTarget.blur();
            }}
          />
        </div>
        {children}
      </div>
      {mistake && (
        <p id={note} class="warning" role="alert">
          {explain(mistake)}
        </p>
      )}
    </>
  );
}
