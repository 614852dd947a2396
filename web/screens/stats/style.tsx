/** How you play, beside the professionals. */

import { POSITIONS, STATISTICS, type Statistic } from "../../../workers/protocol";
import { likelyRange, TERMS } from "../../ui/hands/statistics";
import { POSITION_NAMES, signedBlinds } from "../../ui/hands/wording";
import { counted } from "../../ui/parts/wording";
import { type PlayStats, rateOf } from "./figures";
import professionals from "./professionals.json";

const REFERENCE: Record<string, Partial<Record<Statistic, number>> | undefined> = professionals;

function shareOf({ counts, chances }: PlayStats, name: Statistic) {
  const place = STATISTICS.indexOf(name);
  const [count, of] = [counts[place] as number, chances[place] as number];
  return { count, of, percent: (100 * count) / of };
}

function Measure({ play, name }: { play: PlayStats; name: Statistic }) {
  const { count, of, percent } = shareOf(play, name);
  const [low, high] = of ? likelyRange(count, of) : [0, 0];
  const reference = REFERENCE.all?.[name];
  return (
    <li>
      <b>{TERMS[name][0]}</b>
      <b>
        {of ? `${Math.round(percent)}%` : "–"} <small>pros {reference}%</small>
      </b>
      <span>{TERMS[name][1]}</span>
      <span>
        {count.toLocaleString("en")} of {of.toLocaleString("en")}
      </span>
      <div class="gauge" aria-hidden="true">
        <i style={{ left: `${low}%`, width: `${high - low}%` }} />
        <u style={{ left: `${reference}%` }} />
      </div>
    </li>
  );
}

export function Style({ play }: { play: PlayStats }) {
  return (
    <section class="style">
      <h2>How you play</h2>
      <ul>
        {STATISTICS.map((name) => (
          <Measure key={name} play={play} name={name} />
        ))}
      </ul>
      <p class="small-print">
        The bar is your 95% interval, and the mark is the professionals who played Pluribus (Brown
        and Sandholm, 2019; data from uoftcprg/phh-dataset). They sat six-handed with 100 bb: fewer
        players call for looser play.
      </p>
    </section>
  );
}

function Cell({ play, name, position }: { play: PlayStats; name: Statistic; position: string }) {
  const { of, percent } = shareOf(play, name);
  const reference = REFERENCE[position]?.[name];
  return (
    <td>
      <b>{of ? `${Math.round(percent)}%` : "–"}</b>
      <small>of {of.toLocaleString("en")}</small>
      <small>{reference === undefined ? "\u00a0" : `pros ${reference}%`}</small>
    </td>
  );
}

export function ByPosition({
  plays,
  scope,
}: {
  plays: PlayStats[];
  scope: Record<string, string>;
}) {
  const seats = POSITIONS.map((position, code) => ({
    position,
    play: plays[code] as PlayStats,
  })).filter(({ play }) => play.rows.length > 0);
  return (
    <section class="by-position">
      <h2>By position</h2>
      <div>
        <table>
          <thead>
            <tr>
              <td />
              {seats.map(({ position }) => (
                <th key={position} scope="col">
                  <a href={`#/history?${new URLSearchParams({ position, ...scope })}`}>
                    {POSITION_NAMES[position]}
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">Won, in bb</th>
              {seats.map(({ position, play: { rows } }) => (
                <td key={position}>
                  <b>{signedBlinds(rateOf(rows, "net").total)}</b>
                  <small>{counted(rows.length, "hand")}</small>
                </td>
              ))}
            </tr>
            {STATISTICS.map((name) => (
              <tr key={name}>
                <th scope="row">{TERMS[name][0]}</th>
                {seats.map((seat) => (
                  <Cell key={seat.position} name={name} {...seat} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
