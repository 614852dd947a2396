/** Where your winnings came from, and what they were in money. */

import { useMemo } from "preact/hooks";
import type { Row } from "../../data/ledger/blocks";
import { blinds, money, signedBlinds } from "../../ui/hands/wording";
import { counted } from "../../ui/parts/wording";
import { Chart, type ChartLine } from "./chart";
import { didCount, runningSums, takingsOf } from "./figures";

const LINES: ChartLine[] = [
  { label: "With showdown", colour: "--focus" },
  { label: "Without", colour: "--ink-warning", dash: [8, 6] },
];

const wonWhere = (isShown: boolean) => (row: Row) =>
  didCount(row, "went_to_showdown") === isShown ? (row.block.net[row.at] as number) : 0;

export function Sources({ rows }: { rows: Row[] }) {
  const { data, takings } = useMemo(
    () => ({
      data: runningSums(rows, [wonWhere(true), wonWhere(false)]),
      takings: takingsOf(rows),
    }),
    [rows],
  );
  const rake = takings.reduce((sum, one) => sum + one.rakeInBlinds, 0);
  return (
    <section class="sources">
      <h2>Where it came from</h2>
      <dl class="totals">
        {LINES.map(({ label }, n) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{signedBlinds(data[n + 1]?.at(-1) ?? 0)} bb</b>
            </dd>
          </div>
        ))}
      </dl>
      {takings
        .filter(({ currency }) => currency)
        .map(({ currency, hands, won, rake }) => (
          <dl key={currency} class="totals">
            <div>
              <dt>Won in {currency}</dt>
              <dd>
                <b>{money(won, currency, true)}</b>over {counted(hands, "hand")}
              </dd>
            </div>
            <div>
              <dt>Rake paid in {currency}</dt>
              <dd>
                <b>{money(rake, currency)}</b>
              </dd>
            </div>
          </dl>
        ))}
      <Chart
        description="Big blinds won with and without a showdown"
        across="Hand"
        lines={LINES}
        data={data}
      />
      <p class="small-print">
        Most winners lose a little without a showdown, because of the blinds.
        {rake > 0 &&
          ` Winnings are after a rake of ${blinds((100 * rake) / rows.length)} bb per 100 hands. Your share of a pot’s rake is your share of its chips.`}
      </p>
    </section>
  );
}
