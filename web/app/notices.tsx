import { useState } from "preact/hooks";
import type { Store } from "../storage/store";
import { FLAWS, TROUBLES } from "../storage/wording";
import { route } from "./route";

function Notice({ text }: { text: string }) {
  const [isDismissed, setDismissed] = useState(false);
  return isDismissed ? null : (
    <div class="notice" role="alert">
      <p>{text}</p>
      <button type="button" class="quiet" onClick={() => setDismissed(true)}>
        Dismiss
      </button>
    </div>
  );
}

/** The warning that play is not saved stays for as long as that is true. */
export function Notices({ store, problems }: { store: Store; problems: string[] }) {
  const trouble = store.trouble.value;
  const texts = [problems.join(" "), ...store.flaws.value.map((flaw) => FLAWS[flaw])];
  return (
    <>
      {trouble && (
        <div class="notice" role="alert">
          <p>{TROUBLES[trouble]} Play goes on, but is not being saved.</p>
          {route.value !== "settings" && (
            <a class="quiet" href="#/settings">
              Back up
            </a>
          )}
        </div>
      )}
      {texts.map((text) => text && <Notice key={text} text={text} />)}
    </>
  );
}
