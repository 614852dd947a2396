import { useState } from "preact/hooks";
import { isIosApp, SEPARATE_STORAGE } from "../../app/offline/home-screen";
import { route } from "../../app/route";
import type { Store } from "../../data/storage/store";
import { ERASED, FLAWS, TROUBLES } from "../../data/storage/wording";

function Notice({ text, offersRestore }: { text: string; offersRestore?: boolean }) {
  const [isDismissed, setDismissed] = useState(false);
  return isDismissed ? null : (
    <div class="notice" role="alert">
      <p>{text}</p>
      {offersRestore && route.value !== "settings" && (
        <a class="quiet" href="#/settings">
          Restore
        </a>
      )}
      <button type="button" class="quiet" onClick={() => setDismissed(true)}>
        Dismiss
      </button>
    </div>
  );
}

/** The warning that play is not saved stays for as long as that is true. */
export function Notices({ store, problems }: { store: Store; problems: string[] }) {
  const trouble = store.trouble.value;
  const erasures = store.erasures.value;
  const isNewApp = isIosApp && store.isFirstVisit.value && erasures === 0;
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
      {erasures > 0 && <Notice key={erasures} text={ERASED} offersRestore />}
      {isNewApp && <Notice text={SEPARATE_STORAGE} offersRestore />}
      {texts.map((text) => text && <Notice key={text} text={text} />)}
    </>
  );
}
