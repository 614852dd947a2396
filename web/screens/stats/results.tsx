/** What you won, and what your errors cost. */

import "../../ui/parts/tool-row.css";
import { useMemo } from "preact/hooks";
import type { Row } from "../../data/ledger/blocks";
import { frequencyLeakKey } from "../../data/ledger/frequencies";
import { describeCounted, describeLeak } from "../../ui/hands/leaks";
import { blinds, signedBlinds } from "../../ui/hands/wording";
import { frequency as rounded } from "../../ui/parts/figures";
import { counted } from "../../ui/parts/wording";
import { Chart, type ChartLine } from "./chart";
import { LEAST_STRETCH, leaksOf, lossOver, type Rate, rateOf, runningSums } from "./figures";
import { type FrequencyLeak, frequencyLeaksOf } from "./frequency-leaks";

const LEAKS_SHOWN = 8;
const WINNINGS: ChartLine[] = [
  { label: "Won", colour: "--ink-good" },
  { label: "Without all-in luck", colour: "--focus", dash: [8, 6] },
];
const LOSSES: ChartLine[] = [{ label: "Lost per 100", colour: "--ink-warning" }];

/** A rate is too uncertain for tenths to mean anything. */
function describeRate({ per100, margin }: Rate, write: (amount: number) => string): string {
  return write(Math.round(per100)) + (margin === null ? "" : ` ± ${blinds(Math.ceil(margin))}`);
}

function Total({ title, rate }: { title: string; rate: Rate }) {
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        <b>{signedBlinds(rate.total)} bb</b>
        {describeRate(rate, signedBlinds)} per 100
      </dd>
    </div>
  );
}

export function Winnings({ rows, isTournament }: { rows: Row[]; isTournament: boolean }) {
  const { data, net, expected } = useMemo(
    () => ({
      data: runningSums(rows, [
        ({ block, at }) => block.net[at] as number,
        ({ block, at }) => block.expected[at] as number,
      ]),
      net: rateOf(rows, "net"),
      expected: rateOf(rows, "expected"),
    }),
    [rows],
  );
  return (
    <section>
      <h2>Winnings</h2>
      <dl class="totals">
        <Total title="Won" rate={net} />
        <Total title="Without all-in luck" rate={expected} />
      </dl>
      <Chart
        description={`Winnings in big blinds over ${counted(rows.length, "hand")}`}
        across="Hand"
        lines={WINNINGS}
        data={data}
      />
      <p class="small-print">
        The dashed line pays each all-in its average over the cards to come. All other luck stays
        in. {net.margin === null ? "So few hands say little about skill." : "± is a 95% interval."}
        {isTournament && " These are chips, not prizes, each hand in its own big blinds."}
      </p>
    </section>
  );
}

export function Losses({ graded }: { graded: Row[] }) {
  const { data, rate } = useMemo(
    () => ({ data: lossOver(graded), rate: rateOf(graded, "loss") }),
    [graded],
  );
  return (
    <section>
      <h2>Cost of errors</h2>
      {graded.length > 0 && (
        <dl class="totals">
          <div>
            <dt>Lost per 100 hands</dt>
            <dd>
              <b>{describeRate(rate, blinds)} bb</b>
              over {counted(graded.length, "graded hand")}
            </dd>
          </div>
        </dl>
      )}
      {data[0].length > 1 ? (
        <Chart
          description="Big blinds lost to errors per 100 hands, over time"
          across="Graded hand"
          lines={LOSSES}
          data={data}
        />
      ) : (
        <p class="awaited">The trend shows once {2 * LEAST_STRETCH} hands are graded.</p>
      )}
      <p class="small-print">
        Only inaccuracies, mistakes and blunders count, whatever the cards did next. These are the
        coach's estimates under a model, not a GTO solution.
      </p>
    </section>
  );
}

function describeGap({ frequency, decisions, taken, usual, margin }: FrequencyLeak): string {
  const gap = `${Math.round(100 * Math.abs(taken - usual))} ± ${Math.round(100 * margin)} points`;
  return `You ${describeCounted(frequency)} in ${rounded(taken)} of ${counted(decisions, "chance")}. With your cards, sound play would in ${rounded(usual)}. The gap is ${gap}.`;
}

/** `scope` holds the filters that links to History keep. */
export function Leaks({ graded, scope }: { graded: Row[]; scope: Record<string, string> }) {
  const leaks = useMemo(() => leaksOf(graded), [graded]);
  const frequencyLeaks = useMemo(() => frequencyLeaksOf(graded), [graded]);
  const address = (filter: Record<string, string>) =>
    `#/history?${new URLSearchParams({ ...filter, sort: "loss", ...scope })}`;
  const costliest = leaks[0]?.loss ?? 1;
  return (
    <section class="leaks">
      <h2>Leaks</h2>
      {leaks.length === 0 && (
        <p class="awaited">
          {graded.length > 0
            ? `The coach found no clear error in ${counted(graded.length, "graded hand")}.`
            : "The spots that cost you most will be ranked here as hands are graded."}
        </p>
      )}
      <ol>
        {leaks.slice(0, LEAKS_SHOWN).map(({ leak, loss, hands }) => (
          <li key={leak}>
            <a href={address({ leak })} style={{ "--share": `${(100 * loss) / costliest}%` }}>
              <b>{describeLeak(leak)}</b>
              <b>{signedBlinds(-loss)} bb</b>
              <span>{counted(hands, "hand")} ›</span>
            </a>
          </li>
        ))}
      </ol>
      {frequencyLeaks.length > 0 && <h3>How often, beside sound play</h3>}
      <ul class="frequency-leaks">
        {frequencyLeaks.map((found) => {
          const leak = frequencyLeakKey(found.direction, found.frequency);
          return (
            <li key={leak}>
              <a href={address({ leak })}>
                <b>{describeLeak(leak)}</b>
                <span>{describeGap(found)} ›</span>
              </a>
            </li>
          );
        })}
      </ul>
      {leaks.length > 0 && (
        <div class="tool-row">
          <a class="quiet filled" href={address({ grade: "faulty" })}>
            All errors
          </a>
          <a class="quiet filled leading" href="#/train/puzzles">
            Drill them
          </a>
        </div>
      )}
    </section>
  );
}
