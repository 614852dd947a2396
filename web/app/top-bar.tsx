import type { ComponentChildren } from "preact";
import { Icon } from "../parts/icon";
import { ROUTES, route } from "./route";

/** The navigation, with the screen's own tools beside it. */
export function TopBar({ children }: { children?: ComponentChildren }) {
  return (
    <header class="top-bar">
      <h1>Holdem</h1>
      <nav aria-label="Screens">
        {ROUTES.map(({ name, title }) => (
          <a
            key={name}
            class="quiet"
            href={`#/${name}`}
            aria-label={title}
            aria-current={route.value === name ? "page" : undefined}
          >
            <Icon name={name} />
            <span class="when-roomy">{title}</span>
          </a>
        ))}
      </nav>
      {children}
    </header>
  );
}
