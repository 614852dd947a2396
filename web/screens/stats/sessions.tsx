/** Your accuracy over the period on screen, and in each session of it. */

import "./sessions.css";
import { useMemo, useState } from "preact/hooks";
import { reviewAddress } from "../../app/route";
import { CARDS_IN_ROW, cardOf, type Row } from "../../data/ledger/blocks";
import { describeLeak } from "../../ui/hands/leaks";
import { sessionsOf } from "../../ui/hands/sessions";
import { blinds, signedBlinds } from "../../ui/hands/wording";
import { CardFace } from "../../ui/parts/card";
import { percent } from "../../ui/parts/figures";
import { counted } from "../../ui/parts/wording";
import { accuracyOf, costliestOf } from "./accuracy";
import { isGraded } from "./figures";

const SESSIONS_AT_ONCE = 5;

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function describeShare(share: number | null): string {
  return share === null ? "–" : percent(share);
}

function Costliest({ graded }: { graded: Row[] }) {
  const costliest = useMemo(() => costliestOf(graded), [graded]);
  if (costliest.length === 0) return graded.length > 0 && <p class="small-print">No errors.</p>;
  return (
    <ol class="costliest" aria-label="Costliest decisions">
      {costliest.map(({ row: { block, at }, decision, size, leak }) => (
        <li key={`${block.ids[at]} ${decision}`}>
          <a href={reviewAddress(block.ids[at] as string, decision)}>
            {[
              ...block.cards
                .slice(at * CARDS_IN_ROW, at * CARDS_IN_ROW + 2)
                .sort()
                .reverse(),
            ].map((card) => (
              <CardFace key={card} card={cardOf(card)} />
            ))}
            <p>{describeLeak(leak)}</p>
            <b>{signedBlinds(-size)} bb ›</b>
          </a>
        </li>
      ))}
    </ol>
  );
}

export function PeriodAccuracy({ graded }: { graded: Row[] }) {
  const { stake, loss, share } = useMemo(() => accuracyOf(graded), [graded]);
  return (
    <section class="accuracy">
      <h2>Accuracy</h2>
      {share === null ? (
        <p class="awaited">It shows once a graded hand has had something at stake.</p>
      ) : (
        <>
          <dl class="totals">
            <div>
              <dt>Over {counted(graded.length, "graded hand")}</dt>
              <dd>
                <b>{percent(share)}</b>
                errors gave up {blinds(loss)} of {blinds(stake)} bb
              </dd>
            </div>
          </dl>
          <Costliest graded={graded} />
        </>
      )}
      <p class="small-print">
        At each decision, the advised play is worth something above folding. Accuracy is the share
        of all that value which you kept. Folding a bad hand adds nothing to it.
      </p>
    </section>
  );
}

function Session({ rows, isLatest }: { rows: Row[]; isLatest: boolean }) {
  const graded = useMemo(() => rows.filter(isGraded), [rows]);
  const hands = counted(rows.length, "hand");
  return (
    <details open={isLatest}>
      <summary>
        <b>{moment.format(rows[0]?.time)}</b>
        <small>{graded.length < rows.length ? `${graded.length} of ${hands} graded` : hands}</small>
        <b>
          <span class="unseen">Accuracy </span>
          {describeShare(accuracyOf(graded).share)}
        </b>
      </summary>
      <Costliest graded={graded} />
    </details>
  );
}

export function Sessions({ rows }: { rows: Row[] }) {
  const sessions = useMemo(() => sessionsOf(rows), [rows]);
  const [shown, setShown] = useState(SESSIONS_AT_ONCE);
  return (
    <section class="sessions">
      <h2>Sessions</h2>
      <div>
        {sessions.slice(0, shown).map((session, n) => (
          <Session key={session[0]?.time} rows={session} isLatest={n === 0} />
        ))}
      </div>
      {shown < sessions.length && (
        <button type="button" class="quiet filled" onClick={() => setShown(2 * shown)}>
          Earlier sessions
        </button>
      )}
      <p class="small-print">
        Each has its accuracy, and opens to its costliest decisions. A break of half an hour ends
        one.
      </p>
    </section>
  );
}
