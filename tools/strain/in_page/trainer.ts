/** Plays the postflop trainer, and times it by what is on the screen. */

import type { DecisionReview } from "../../../workers/protocol";
import { all, textOf } from "./screen";
import { change, drawn } from "./stopwatch";
import { pause, until } from "./waiting";

const MOVES = ".train .move-buttons button:enabled";
const NEXT_HAND = ".train .dock .big.call:enabled";

/** As shares of the pot. */
interface Asked {
  /** What the worst action loses. */
  spread: number;
  /** How far the best kind of action is ahead of the next. */
  lead: number;
}

const asked: Asked[] = [];

function note([{ options, pot }]: [DecisionReview]): void {
  const worth = (kinds: string[]) =>
    Math.max(...options.filter(({ move }) => kinds.includes(move.kind)).map(({ ev }) => ev));
  const [best = 0, next = 0] = [["fold"], ["check", "call"], ["bet", "raise"]]
    .map(worth)
    .sort((one, other) => other - one);
  const open = options.filter(({ move }) => move.kind !== "fold" || worth(["call"]) > -Infinity);
  asked.push({
    spread: (best - Math.min(...open.map(({ ev }) => ev))) / pot,
    lead: (best - next) / pot,
  });
}

export function watchVerdicts(): () => Asked[] {
  globalThis.Worker = class extends Worker {
    constructor(...options: ConstructorParameters<typeof Worker>) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        if (data.json?.includes('"result":{"reviews"'))
          note(JSON.parse(data.json).reply.result.reviews);
      });
    }
  };
  return () => asked.splice(0);
}

async function timePress(button: HTMLElement, isDone: () => boolean): Promise<number> {
  const began = performance.now();
  button.click();
  do await change(() => textOf(".train"));
  while (!isDone());
  return (await drawn()) - began;
}

/** Mostly checks and calls, so that hands go on. It takes `thought` ms over each press. */
export async function trainOn(hands: number, thought: number, patienceMs: number) {
  const times = { verdicts: [] as number[], hands: [] as number[] };
  while (times.hands.length < hands) {
    const stuck = () => (all(`${MOVES}, ${NEXT_HAND}`).length > 0 ? null : "the trainer is stuck");
    await until(stuck, patienceMs);
    const alarm = textOf(".train [role=alert]");
    if (alarm) throw new Error(alarm);
    await pause(thought);
    const [moves, [next], made] = [all(MOVES), all(NEXT_HAND), all(".train-verdict").length];
    const [luck = 0] = crypto.getRandomValues(new Uint32Array(1));
    const move = moves[luck % (2 * moves.length)] ?? all(`${MOVES}[aria-keyshortcuts=c]`)[0];
    if (next) times.hands.push(await timePress(next, () => all(MOVES).length > 0));
    else if (move)
      times.verdicts.push(await timePress(move, () => all(".train-verdict").length > made));
  }
  return times;
}
