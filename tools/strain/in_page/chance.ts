import { wordsFor } from "../../../web/game/chance";

/** Makes the page's shuffles repeat. Each load has its own, or ids would repeat too. */
export function seedChance(seed: number): void {
  const load = Number(sessionStorage.getItem("strain-load")) + 1;
  sessionStorage.setItem("strain-load", String(load));
  const words = wordsFor(seed, load);
  const getRandomValues = (array: Uint32Array) => {
    array.set(array.map(words));
    return array;
  };
  Object.assign(crypto, { getRandomValues });
}
