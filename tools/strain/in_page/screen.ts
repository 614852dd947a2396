/** Reads the table off the screen. */

import { formatBrief } from "../../../web/ui/parts/amounts";
import { lastFrame, type Ruling } from "./referee";

const TABLE = ".play:not(.retry, .spot)";

export function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

export function textOf(selector: string): string {
  return all(selector)
    .map(({ textContent }) => textContent)
    .join();
}

export function dockWaitsFor(): string | undefined {
  return all(`${TABLE} .dock`)[0]?.dataset.waitsFor;
}

export function whatShows(): string {
  if (all("dialog[open]").length > 0) return "sheet";
  if (dockWaitsFor()) return "play";
  return all(".retry").length > 0 ? "retry" : (location.hash.split(/[/?]/)[1] ?? "");
}

function shows({ table, view, waitsFor }: Ruling): boolean {
  if (!view || !table.hand || waitsFor !== dockWaitsFor()?.replace("play-again", "next-hand"))
    return false;
  const { board, players } = lastFrame(view);
  const cards = [...board, ...players.flatMap((player) => player.cards)];
  const shownCards = all(`${TABLE} .scene [data-card]`).map(({ dataset }) => dataset.card);
  const shownStacks = all(`${TABLE} .seat .stack`).map(({ textContent }) => textContent);
  const { bigBlind } = view.hand.setup;
  const showsStack = (seat: number, player: number) => {
    const stack = (view.result ? table.stacks[seat] : players[player]?.stack) as number;
    return (["chips", "big-blinds"] as const).some(
      (unit) => shownStacks[seat] === formatBrief(stack, { unit, bigBlind }),
    );
  };
  const isSame = cards.sort().join() === shownCards.sort().join();
  return isSame && table.hand.seating.order.every(showsStack);
}

/** What is wrong with the screen, given the saved tables. */
export function screenFault(saved: Ruling[]): string | null {
  const text = document.getElementById("app")?.textContent ?? "";
  if (!text) return "the page is blank";
  const [alarm] =
    /.{0,40}(table has stopped|not being saved|NaN|undefined|\[object ).{0,80}/.exec(text) ?? [];
  if (alarm) return `the page says “${alarm}”`;
  const isWaiting = all(`${TABLE} .seat`).length > 0 && dockWaitsFor() !== "table";
  if (isWaiting && !saved.some(shows)) return "the screen shows no table as it was saved";
  return null;
}
