/** Plays by the keyboard's shortcuts, from inside the page, which is far quicker than from outside. */

import { below, wordsFor } from "../../../web/game/chance";
import { inspect, played, savedTables } from "./books";
import { all, dockWaitsFor, textOf } from "./screen";
import { pause, until } from "./waiting";

/** The keys of each move, as often as it is made. */
const MOVES = ["f", "f", "f", "f", "f", "f", "f", "c", "c", "2r"];
const PLAY = "#/play";
const TOLD = "[role=log]";
const words = wordsFor(1);

async function type(keys: string): Promise<void> {
  for (const key of keys) {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await pause(0);
  }
}

function keysFor(waitsFor: string | undefined): string {
  if (waitsFor === "next-hand") return "n";
  if (waitsFor === "play-again") return "p";
  const move = MOVES[below(MOVES.length, words)] as string;
  const isFree = all(".dock .big.call")[0]?.textContent?.startsWith("Check");
  const isBarred = move === "f" ? isFree : move !== "c" && !all(".dock .big.raise").length;
  return isBarred ? "c" : move;
}

async function show(tab: HTMLElement | undefined): Promise<void> {
  tab?.click();
  await pause(0);
}

function dockFault(): string | null {
  return (dockWaitsFor() ?? "table") === "table" ? "a table is stuck" : null;
}

async function settle(patienceMs: number): Promise<string | undefined> {
  await until(dockFault, patienceMs);
  return dockWaitsFor();
}

/** Review, pressed after a fold, opens only once the hand has been played out. */
function returnToTable(): string | null {
  if (location.hash === PLAY) return dockFault();
  location.hash = PLAY;
  return "the table does not stay on screen";
}

/** Makes one move at the table in front, and waits until it shows. */
async function press(patienceMs: number): Promise<void> {
  const waitsFor = await settle(patienceMs);
  await inspect(patienceMs);
  const before = textOf(TOLD);
  for (const sheet of all("dialog[open]")) (sheet as HTMLDialogElement).close();
  await type(keysFor(waitsFor));
  await until(() => (textOf(TOLD) === before ? "a table takes no move" : null), patienceMs);
}

/**
 * Plays whichever table waits until this page has finished so many hands, and gives their number.
 * It always stops in the same place, between two hands of the first table.
 */
export async function playOn(hands: number, patienceMs: number): Promise<number> {
  while (played.hands < hands) {
    await press(patienceMs);
    const tabs = all(".table-tabs button");
    const front = tabs.findIndex((tab) => tab.ariaCurrent === "true");
    const inTurn = [...tabs.slice(front + 1), ...tabs.slice(0, front + 1)];
    await show(inTurn.find(({ dataset }) => dataset.state !== "table"));
  }
  await show(all(".table-tabs button")[0]);
  while ((await settle(patienceMs)) === "action") await press(patienceMs);
  return played.hands;
}

/** Proves that none is stuck: each comes to wait for you, and then takes a move. */
export async function pressEveryTable(patienceMs: number): Promise<void> {
  const busy = async () =>
    (await savedTables()).some(({ waitsFor }) => waitsFor === "table") ? "a table is stuck" : null;
  await until(busy, patienceMs);
  await until(returnToTable, patienceMs);
  for (let place = 0; place < (all(".table-tabs button").length || 1); place++) {
    await show(all(".table-tabs button")[place]);
    await press(patienceMs);
  }
}
