/** Which mistakes are puzzles, and when each is due. It all follows from the grades and the answers. */

import { type Card, createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { type Block, MARKS } from "../../data/ledger/blocks";
import type { Answer } from "../../data/storage/answer-format";

/** A missed puzzle comes back in the same sitting, and a solved one after days. */
const scheduler = fsrs({ learning_steps: ["10m"], relearning_steps: ["10m"], enable_fuzz: false });

/** A decision: its hand's id, and the count of actions before it. */
export interface Puzzle {
  hand: string;
  at: number;
}

export interface Scheduled extends Puzzle {
  due: number;
}

export interface Agenda {
  /** The longest overdue first. */
  due: Scheduled[];
  /** Never tried, the costliest first. */
  fresh: Puzzle[];
  /** The soonest first. */
  later: Scheduled[];
}

export function keyOf({ hand, at }: Puzzle): string {
  return `${at} ${hand}`;
}

/**
 * When each thing that was answered is due again, by its key. The order of `answers` does not
 * matter, so those of two devices merge into one schedule.
 */
export function duesOf<A extends Answer>(answers: A[], keyFor: (answer: A) => string) {
  const cards = new Map<string, Card>();
  const dues = new Map<string, { due: number; answer: A }>();
  const distinct = [...new Map(answers.map((each) => [each.id, each])).values()];
  for (const answer of distinct.sort(
    (one, other) => one.time - other.time || one.score - other.score,
  )) {
    const [key, time] = [keyFor(answer), new Date(answer.time)];
    const rating = answer.score === 1 ? Rating.Good : Rating.Again;
    const { card } = scheduler.next(cards.get(key) ?? createEmptyCard(time), time, rating);
    cards.set(key, card);
    dues.set(key, { due: card.due.getTime(), answer });
  }
  return dues;
}

export function scheduleOf(answers: Answer[]): Map<string, Scheduled> {
  const dues = duesOf(
    answers.filter((answer) => answer.exercise === "puzzles"),
    keyOf,
  );
  return new Map(
    [...dues].map(([key, { due, answer }]) => [key, { hand: answer.hand, at: answer.at, due }]),
  );
}

/** An error in the postflop trainer is a puzzle under its answer's id. */
function missedIn(answers: Answer[]) {
  return answers.flatMap((answer) =>
    answer.exercise === "postflop" && answer.missed
      ? { hand: answer.id, at: answer.missed.record.actions.length - 1, loss: answer.loss }
      : [],
  );
}

/** A tried puzzle stays while its hand waits for a grade, and goes if the coach clears it. */
export function agendaOf(
  blocks: Block[],
  schedule: Map<string, Scheduled>,
  now: number,
  trained: Answer[] = [],
): Agenda {
  const played = blocks.flatMap(({ ids, faults }) =>
    faults.at.map((place, n) => ({
      hand: ids[place] as string,
      at: faults.decision[n] as number,
      loss: faults.loss[n] as number,
    })),
  );
  const faults = [...played, ...missedIn(trained)];
  const blamed = new Set(faults.map(keyOf));
  const ungraded = new Set(
    blocks.flatMap(({ ids, mark }) =>
      ids.filter((_, at) => MARKS[mark[at] as number] === "ungraded"),
    ),
  );
  const tried = [...schedule.values()]
    .filter((each) => blamed.has(keyOf(each)) || ungraded.has(each.hand))
    .sort((one, other) => one.due - other.due);
  return {
    due: tried.filter(({ due }) => due <= now),
    fresh: faults
      .filter((each) => !schedule.has(keyOf(each)))
      .sort((one, other) => other.loss - one.loss),
    later: tried.filter(({ due }) => due > now),
  };
}

const MINUTE = 60_000;
const SPANS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
] as const;

/** Such as "in 2 days". */
export function describeDelay(ms: number): string {
  const [unit, span] = SPANS.find(([, each]) => ms >= each - MINUTE) ?? ["minute", MINUTE];
  return new Intl.RelativeTimeFormat("en").format(Math.max(Math.round(ms / span), 1), unit);
}
