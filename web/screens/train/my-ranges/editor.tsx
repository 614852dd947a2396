import "../../../ui/parts/tool-row.css";
import { useEffect, useState } from "preact/hooks";
import type { OwnRange } from "../../../data/storage/range-format";
import { TROUBLES } from "../../../data/storage/wording";
import { Field } from "../../../ui/lab/field";
import { ACTIVE_PLAYS, type ActivePlay, PLAY_NAMES } from "../../../ui/lab/own-ranges";
import { gridOf, painted, writeRange } from "../../../ui/lab/range-text";
import { toneAt } from "../../../ui/parts/hand-grid";
import { type Chances, MixPainter } from "../../../ui/parts/mix-painter";
import { capitalised, counted } from "../../../ui/parts/wording";
import { SpotSelects, tonePlace } from "../chart";
import type { TrainingContext } from "../exercises";
import { ExerciseLayout, Proceed, Waiting } from "../frame";
import { Cost } from "./cost";
import { describeSpot, rangeAddress, settled } from "./create";
import { Departures } from "./departures";
import { chartPlays, NO_PLAYS, placeOf } from "./own-chart";
import { useOwnChart } from "./use-own-chart";

const LONGEST_NAME = 80;
const STEPS_UNDONE = 50;
/** A stroke, or a typed word, is one step to undo. */
const ONE_STEP_MS = 800;
/** A hand that never gets to the spot can still be painted, in a low square. */
const LEAST_FILL = 0.25;

interface Props extends TrainingContext {
  initial: OwnRange;
  isPasting: boolean;
  onDelete: (range: OwnRange) => void;
}

export function Editor({ initial, isPasting, onDelete, ...context }: Props) {
  const { pool, store } = context;
  const [range, setRange] = useState(initial);
  const [earlier, setEarlier] = useState<OwnRange[]>([]);
  const [stroke, setStroke] = useState<{ of: OwnRange["plays"]; mixes: Chances[] }>();
  const { own, solved, read, error } = useOwnChart(pool, range);
  const keep = (next: OwnRange) => {
    const changed = { ...next, time: Math.max(Date.now(), range.time + 1) };
    setRange(changed);
    void store.saveRange(range.id, changed);
  };
  const edit = (part: Partial<OwnRange>, isOwnStep = false) => {
    if (isOwnStep || earlier.length === 0 || Date.now() - range.time > ONE_STEP_MS)
      setEarlier([...earlier, range].slice(-STEPS_UNDONE));
    keep({ ...range, ...part });
  };
  const named = (spot: OwnRange["spot"]) => ({
    spot,
    name: range.name === describeSpot(range.spot) ? describeSpot(spot) : range.name,
  });
  useEffect(() => {
    const spot = solved.value && !solved.isStale && settled(range.spot, solved.value.chart);
    if (spot && JSON.stringify(spot) !== JSON.stringify(range.spot))
      keep({ ...range, ...named(spot) });
  }, [solved.value]);
  if (!own || !solved.value || !read.value) return <Waiting error={error} />;

  const [reply, { weights, mistakes, overlap }] = [solved.value, read.value];
  const paint = (mixes: Chances[]) => {
    const plays = { ...range.plays };
    for (const play of ACTIVE_PLAYS) {
      const grid = gridOf(weights[play]).map((weight, square) =>
        String(mixes[square]) === String(own.mixes[square])
          ? weight
          : Number((mixes[square]?.[own.plays.indexOf(play)] ?? 0).toFixed(3)),
      );
      // Text that cannot be read is left for its writer to mend.
      if (!mistakes[play]) plays[play] = writeRange(painted(weights[play], grid));
    }
    setStroke({ of: plays, mixes });
    edit({ plays });
  };
  const undo = () => {
    keep(earlier.at(-1) as OwnRange);
    setEarlier(earlier.slice(0, -1));
  };
  const isWritten = (play: ActivePlay) =>
    own.plays.includes(play) || range.plays[play].trim() !== "";
  const fields = (
    <section class="own-section" aria-label="As text">
      {[...ACTIVE_PLAYS]
        .reverse()
        .filter(isWritten)
        .map((play) => (
          <div key={play}>
            <small aria-hidden="true">
              {PLAY_NAMES[play]}
              {!own.plays.includes(play) &&
                `, which here is “${own.moves[placeOf(play, own.plays)]?.kind}”`}
            </small>
            <Field
              label={PLAY_NAMES[play]}
              placeholder="Paste or type, such as QQ+, A5s:50%"
              text={range.plays[play]}
              mistake={read.isStale ? undefined : mistakes[play]}
              onInput={(text) => edit({ plays: { ...range.plays, [play]: text } })}
            />
          </div>
        ))}
      {overlap > 0 && (
        <p class="aside">
          The plays add up to over 100% for {counted(overlap, "holding")}. There the bolder play
          counts first.
        </p>
      )}
    </section>
  );
  const tool = (label: string, onPress: (() => void) | undefined) => (
    <button type="button" class="quiet filled" disabled={!onPress} onClick={onPress}>
      {label}
    </button>
  );
  const drill = () => {
    location.hash = rangeAddress(range.id, "drill");
  };
  return (
    <ExerciseLayout
      wordsFirst={isPasting}
      stage={
        <MixPainter
          label="What each hand does"
          actions={own.moves.map((move, place) => ({
            name: place === 0 ? capitalised(move.kind) : PLAY_NAMES[own.plays[place] as ActivePlay],
            tone: toneAt(tonePlace(move)),
          }))}
          weights={own.reach.map((reach) => Math.max(reach, LEAST_FILL))}
          mixes={read.isStale && stroke?.of === range.plays ? stroke.mixes : own.mixes}
          onChange={paint}
        />
      }
      dock={<Proceed label="Drill this range" onPress={drill} />}
    >
      {store.trouble.value && (
        <p class="warning" role="alert">
          Not saved. {TROUBLES[store.trouble.value]} A backup made now includes it.
        </p>
      )}
      <div class="tool-row">
        {tool("Undo", earlier.length > 0 ? undo : undefined)}
        {tool(
          "Copy the chart",
          solved.isStale ? undefined : () => edit({ plays: chartPlays(reply) }, true),
        )}
        {tool("Clear", () => edit({ plays: NO_PLAYS }, true))}
      </div>
      <input
        class="entry"
        type="text"
        aria-label="Name"
        placeholder="Name"
        maxLength={LONGEST_NAME}
        value={range.name}
        onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
      />
      <SpotSelects
        spot={range.spot}
        chart={reply.chart}
        isStale={solved.isStale}
        onChange={(part) => edit(named({ ...range.spot, ...part }), true)}
      />
      {fields}
      <Cost own={own} solved={reply} />
      {!solved.isStale && (
        <Departures {...context} spot={range.spot} chart={reply.chart} own={own} />
      )}
      <div class="tool-row">
        <a class="quiet filled" href="#/train/my-ranges">
          All my ranges
        </a>
        {tool("Delete", () => onDelete(range))}
      </div>
    </ExerciseLayout>
  );
}
