import "../../../ui/parts/tool-row.css";
import "./my-ranges.css";
import { useState } from "preact/hooks";
import { routeQuery } from "../../../app/route";
import type { Answer } from "../../../data/storage/answer-format";
import { readAnswers } from "../../../data/storage/answers";
import type { OwnRange } from "../../../data/storage/range-format";
import { readRanges } from "../../../data/storage/ranges";
import { describeFailure } from "../../../data/storage/wording";
import { Miniature } from "../../../ui/lab/miniature";
import { ACTIVE_PLAYS, readPlays, together } from "../../../ui/lab/own-ranges";
import { gridOf } from "../../../ui/lab/range-text";
import { useReply } from "../../../ui/parts/use-reply";
import { askedSpot } from "../chart";
import { addressOf, type TrainingContext } from "../exercises";
import { Waiting } from "../frame";
import { unsavedAnswers } from "../progress";
import { duesFor } from "./cards";
import { createRange, describeSpot, rangeAddress } from "./create";
import { Editor } from "./editor";
import { RangeDrill } from "./range-drill";

const WAYS = { chart: "Copy a chart", paint: "Paint one", paste: "Paste one" } as const;

function Entry({
  pool,
  range,
  answers,
}: Pick<TrainingContext, "pool"> & { range: OwnRange; answers: Answer[] }) {
  const { value: read } = useReply((signal) => readPlays(pool, range.plays, signal), [range]);
  const due = [...duesFor(range.id, answers).values()].filter(
    (one) => one.due <= Date.now(),
  ).length;
  return (
    <li>
      <a href={rangeAddress(range.id)}>
        <Miniature grid={read ? gridOf(together(read, ACTIVE_PLAYS)) : []} />
        <span>
          <b>{range.name || "No name"}</b>{" "}
          <small>
            {range.name !== describeSpot(range.spot) && `${describeSpot(range.spot)}, `}
            {range.spot.seats} seats{due > 0 && ` · ${due} due`}
          </small>
        </span>
      </a>
      <a
        class="quiet filled"
        href={rangeAddress(range.id, "drill")}
        aria-label={`Drill ${range.name}`}
      >
        Drill
      </a>
    </li>
  );
}

export function MyRangesPage(context: TrainingContext) {
  const { pool, store } = context;
  const query = new URLSearchParams(routeQuery.value);
  const [deleted, setDeleted] = useState<OwnRange | null>(null);
  const [way, setWay] = useState<keyof typeof WAYS | null>(null);
  const { value, error } = useReply(async () => {
    const stored = await readAnswers(store, "my-ranges", Number.POSITIVE_INFINITY).catch(
      () => null,
    );
    return {
      ranges: await readRanges(store),
      answers: [...(stored?.latest ?? []), ...unsavedAnswers(store, "my-ranges")],
    };
  }, [routeQuery.value, deleted]);
  const creating = useReply(
    async (signal) => {
      const address = way && (await createRange(pool, store, askedSpot(), way));
      if (!address || signal.aborted) return;
      setWay(null);
      location.hash = address;
    },
    [way],
  );
  if (way) return <Waiting error={creating.error} />;
  if (!value && !error) return null;

  const { ranges = [], answers = [] } = value ?? {};
  const range = ranges.find(({ id }) => id === query.get("range"));
  const remove = async (last: OwnRange) => {
    await store.saveRange(last.id, null);
    setDeleted(last);
    location.replace(addressOf("my-ranges"));
  };
  const restore = async (last: OwnRange) => {
    await store.saveRange(last.id, last);
    setDeleted(null);
  };
  if (range && query.get("mode") === "drill")
    return <RangeDrill {...context} range={range} answers={answers} />;
  if (range)
    return (
      <Editor
        {...context}
        initial={range}
        isPasting={query.get("mode") === "paste"}
        onDelete={remove}
      />
    );
  return (
    <div class="own-ranges">
      {error && (
        <p class="warning" role="alert">
          Your ranges cannot be read. {describeFailure(error)}
        </p>
      )}
      {deleted && (
        <p class="own-deleted" role="status">
          Deleted “{deleted.name}”.
          <button type="button" class="quiet filled" onClick={() => restore(deleted)}>
            Undo
          </button>
        </p>
      )}
      <p class="aside">
        A range is how you mean to play one spot before the flop. Drill it until you know it, and
        see what it gives up and where you left it. You can also use it in{" "}
        <a href="#/solve">Solve</a> and <a href="#/equity">the equity lab</a>, under Paint.
      </p>
      <div class="tool-row">
        {Object.entries(WAYS).map(([name, label]) => (
          <button
            key={name}
            type="button"
            class="quiet filled"
            onClick={() => setWay(name as keyof typeof WAYS)}
          >
            {label}
          </button>
        ))}
      </div>
      <ul>
        {ranges.map((one) => (
          <Entry key={one.id} pool={pool} range={one} answers={answers} />
        ))}
      </ul>
    </div>
  );
}
