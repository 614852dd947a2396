import { useEffect, useState } from "preact/hooks";
import { EngineRefusal } from "../../../workers/pool";
import type { Card, InspectReply, Matchup } from "../../../workers/protocol";
import { engineStatus } from "../../app/engine-status";
import type { LabInputs } from "../../ui/lab/inputs";
import { certainCards } from "../../ui/lab/range-text";
import { DECK } from "../../ui/parts/deck";
import { type Asker, type Means, type Measurement, measure, type Precision } from "./measure";

/** Half a word is not yet a mistake. */
const TYPING_PAUSE_MS = 200;
const OVERALL: Precision = { effort: 1, stderr: 0.0002 };
const FOR_EACH_CARD: Precision = { effort: 1 / 16, stderr: 0.004 };
const BOARDS_WITH_A_NEXT_CARD = [3, 4];

export type Inspection = InspectReply & {
  of: LabInputs;
  /** The board, the dead cards and the hands that are certain. */
  known: Card[];
};

export interface Findings {
  inspection?: Inspection;
  overall?: Measurement;
  /** Null for a card that cannot come. Missing for a board without one next card. */
  byCard?: Record<Card, Measurement | null>;
  error?: Error;
  isSettled?: boolean;
}

async function afterCard(pool: Asker, matchup: Matchup, card: Card, means: Means) {
  const after = { ...matchup, board: [...matchup.board, card] };
  let found: Measurement | null = null;
  try {
    for await (const better of measure(pool, after, FOR_EACH_CARD, means)) found = better;
  } catch (error) {
    // A range that cannot do without the card means that it cannot come.
    if (!(error instanceof EngineRefusal)) throw error;
  }
  return found;
}

async function study(
  pool: Asker,
  typed: LabInputs,
  means: Means,
  show: (findings: Findings) => void,
): Promise<void> {
  const hands = typed.hands.map(({ text }) => (text.trim() ? text : "random"));
  const read = await pool.ask({ op: "inspect", ...typed, hands }, { signal: means.signal });
  const known = [...read.board, ...read.dead, ...read.hands.flatMap(certainCards)];
  let findings: Findings = { inspection: { ...read, of: typed, known } };
  const add = (more: Findings) => {
    findings = { ...findings, ...more };
    show(findings);
  };
  if (read.mistakes.length > 0) return add({ isSettled: true });

  const matchup: Matchup = { hands, board: read.board, dead: read.dead };
  const hasNextCard = BOARDS_WITH_A_NEXT_CARD.includes(read.board.length);
  if (hasNextCard) findings.byCard = Object.fromEntries(known.map((card) => [card, null]));
  const overall = measure(pool, matchup, OVERALL, means);
  const refine = async () => {
    for await (const better of overall) add({ overall: better });
  };
  const turnEachCard = async () => {
    for (const card of DECK.filter((each) => !known.includes(each))) {
      const found = await afterCard(pool, matchup, card, means);
      add({ byCard: { ...findings.byCard, [card]: found } });
    }
  };
  try {
    add({ overall: (await overall.next()).value });
    await Promise.all([refine(), hasNextCard && turnEachCard()]);
    add({ isSettled: true });
  } catch (error) {
    add({ error: error as Error, isSettled: true });
  }
}

/** The findings for the last inputs stay until those for the new ones start to come. */
export function useLab(pool: Asker, typed: LabInputs): Findings {
  const [findings, setFindings] = useState<Findings>({});
  const canCount = engineStatus.value?.python === "ready";
  useEffect(() => {
    const working = new AbortController();
    const { signal } = working;
    const show = (found: Findings) => signal.aborted || setFindings(found);
    const start = () =>
      study(pool, typed, { canCount, signal }, show).catch((error) => show({ error }));
    const pause = setTimeout(start, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(pause);
      working.abort();
    };
  }, [pool, typed, canCount]);
  return findings;
}
