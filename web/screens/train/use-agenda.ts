import { useEffect, useMemo, useState } from "preact/hooks";
import { blocks, useArchive } from "../../data/ledger/archive";
import { readAnswers } from "../../data/storage/answers";
import type { Store } from "../../data/storage/store";
import { useReply } from "../../ui/parts/use-reply";
import { unsavedAnswers, useAnswers } from "./progress";
import { agendaOf, scheduleOf } from "./schedule";

const RECHECK_MS = 30_000;

/** `agenda` is null until it is known. It heeds answers that are not saved; `saved` does not. */
export function useAgenda(store: Store) {
  useArchive(store);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  const { value, error, isStale } = useAnswers(store, "puzzles", Number.POSITIVE_INFINITY);
  const trained = useReply(() => readAnswers(store, "postflop", Number.POSITIVE_INFINITY), []);
  const saved = useMemo(() => scheduleOf(value?.latest ?? []), [value]);
  const unsaved = unsavedAnswers(store, "puzzles");
  const agenda = useMemo(() => {
    if (!blocks.value || !value || isStale || !(trained.value || trained.error)) return null;
    const schedule = unsaved.length ? scheduleOf([...value.latest, ...unsaved]) : saved;
    const practice = [...(trained.value?.latest ?? []), ...unsavedAnswers(store, "postflop")];
    return agendaOf(blocks.value, schedule, now, practice);
  }, [blocks.value, trained.value, trained.error, value, isStale, unsaved.length, now]);
  return { agenda, error, saved, savedAnswers: value?.latest ?? [] };
}
