import "./study-tabs.css";
import type { ComponentChildren } from "preact";
import { route } from "../../app/route";

const TABS = { solve: "Solve", equity: "Equity lab", spot: "Spot" };

/** The three screens behind Study in the top bar. Its children are the screen's own tools. */
export function StudyTabs({ children }: { children?: ComponentChildren }) {
  return (
    <div class="study-tabs">
      <nav aria-label="Study">
        {Object.entries(TABS).map(([name, title]) => (
          <a
            key={name}
            class="quiet"
            href={`#/${name}`}
            aria-current={route.value === name ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      {children}
    </div>
  );
}
