import { effect } from "@preact/signals";
import { preferences } from "./preferences";

/** Keeps the attributes that tokens.css reads in step with the preferences and the system. */
export function followAppearance(): void {
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  const apply = () => {
    const { theme, deck } = preferences.value;
    const { dataset } = document.documentElement;
    const system = prefersLight.matches ? "light" : "dark";
    dataset.theme = theme === "system" ? system : theme;
    dataset.deck = deck;
  };
  prefersLight.addEventListener("change", apply);
  effect(apply);
}
