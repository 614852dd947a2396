import "./tool-row.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useStateFor } from "./use-state-for";
import { capitalised } from "./wording";

interface Props {
  /** Such as "link". */
  what: string;
  /** Undefined until it is ready. */
  text: string | undefined;
  error?: Error | undefined;
  /** Stands above the text. */
  children: ComponentChildren;
}

/** The body and the foot of a sheet that hands over some text. */
export function CopyField({ what, text, error, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useStateFor(text, "");
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text ?? "");
      setOutcome("Copied.");
    } catch {
      setOutcome(`This browser would not copy it. The ${what} is selected, so copy it yourself.`);
    }
  };
  return (
    <>
      <div class="sheet-body">
        {children}
        {text && (
          <input
            ref={field}
            class="entry"
            type="text"
            aria-label={capitalised(what)}
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <p class={error ? "warning" : ""} role="status">
          {error?.message ?? outcome}
        </p>
      </div>
      <footer class="tool-row">
        <button type="button" class="quiet filled leading" disabled={!text} onClick={copy}>
          Copy the {what}
        </button>
      </footer>
    </>
  );
}
