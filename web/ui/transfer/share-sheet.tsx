import "../parts/tool-row.css";
import { useRef, useState } from "preact/hooks";
import { Sheet } from "../parts/sheet";
import { useReply } from "../parts/use-reply";

interface Props {
  title: string;
  /** What the link gives away. */
  contents: string;
  /** Makes the address from its # on. */
  address: () => Promise<string>;
  onClose: () => void;
}

export function ShareSheet({ title, contents, address, onClose }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const { value: link, error } = useReply(
    async () => location.origin + location.pathname + (await address()),
    [],
  );
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link ?? "");
      setOutcome("Copied.");
    } catch {
      setOutcome("This browser would not copy it. The link is selected, so copy it yourself.");
    }
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="sheet-body">
        <p>{contents} It is all in the link, and nothing is uploaded.</p>
        {link && (
          <input
            ref={field}
            class="entry"
            type="text"
            aria-label="Link"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <p class={error ? "warning" : ""} role="status">
          {error?.message ?? outcome}
        </p>
      </div>
      <footer class="tool-row">
        <button type="button" class="quiet filled leading" disabled={!link} onClick={copy}>
          Copy the link
        </button>
      </footer>
    </Sheet>
  );
}
