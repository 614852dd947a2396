/** Times taps and bots by what is on the screen. */

import { all, textOf } from "./screen";

/** A message posted in an animation frame arrives once that frame is drawn. */
export function drawn(): Promise<number> {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    }),
  );
}

export function change(read: () => unknown): Promise<void> {
  const before = read();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (read() === before) return;
      observer.disconnect();
      resolve();
    });
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    observer.observe(document.body, everything);
  });
}

const actingBot = () => all(".seat.acting:not(.viewer)")[0];

/**
 * `tap` runs from the finger's lifting until a frame is drawn in which the text of `selector` has
 * changed. If a bot is then to act, `bot` runs from there until its move is on the table.
 */
export async function timeNextTap(selector: string): Promise<{ tap: number; bot: number | null }> {
  const lifted = await new Promise<Event>((resolve) =>
    addEventListener("pointerup", resolve, { once: true, capture: true }),
  );
  await change(() => textOf(selector));
  const began = performance.now();
  const moved = actingBot() && change(actingBot).then(() => performance.now() - began);
  return { tap: (await drawn()) - lifted.timeStamp, bot: (await moved) ?? null };
}
