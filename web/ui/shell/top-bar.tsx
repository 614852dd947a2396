import "./top-bar.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ROUTES, route } from "../../app/route";
import { Icon } from "../parts/icon";
import { Sheet } from "../parts/sheet";

const SECTIONS: Record<string, string> = { equity: "solve", spot: "solve", opponents: "stats" };

/** A narrow bar keeps the first of these that fit. The screen that is showing needs no link. */
const KEPT_LONGEST = ["play", "history", "train", "learn", "stats", "solve"];

function Links() {
  const section = SECTIONS[route.value] ?? route.value;
  const kept = KEPT_LONGEST.filter((name) => name !== section);
  return ROUTES.map(({ name, title }) => (
    <a
      key={name}
      class="quiet"
      href={`#/${name}`}
      aria-current={section === name ? "page" : undefined}
      data-rank={kept.indexOf(name) + 1}
    >
      <Icon name={name} />
      {title}
    </a>
  ));
}

/** The navigation, in the width that the screen's own tools leave. */
export function TopBar({ children }: { children?: ComponentChildren }) {
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <header class="top-bar">
      <h1>Holdem</h1>
      <nav class="screens" aria-label="Screens">
        <Links />
        <button
          type="button"
          class="quiet"
          aria-label="More screens"
          aria-haspopup="dialog"
          onClick={() => setUnfolded(true)}
        >
          <Icon name="more" />
          More
        </button>
      </nav>
      {children}
      {isUnfolded && (
        <Sheet title="Screens" onClose={() => setUnfolded(false)}>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too */}
          <nav class="all-screens" aria-label="All screens" onClick={() => setUnfolded(false)}>
            <Links />
          </nav>
        </Sheet>
      )}
    </header>
  );
}
