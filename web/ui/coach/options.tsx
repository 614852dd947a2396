import type { ActionValue, DecisionReview } from "../../../workers/protocol";
import { characterOf, type Sitter } from "../../data/cast";
import {
  type CastAndUnits,
  frequency,
  moveName,
  percent,
  points,
  signed,
  tenths,
  width,
  withSign,
} from "../parts/figures";
import { Term } from "../terms/glossary";
import { describeOpponents, isAdjustment, loneOpponent, viewsOf } from "./opponents";

const RESPONSES = ["fold", "call", "raise"] as const;

function Purpose({ purpose }: { purpose: NonNullable<ActionValue["purpose"]> }) {
  const { kind, works, allFold, equityWhenCalled } = purpose;
  return (
    <p>
      <b>
        {works ? "Works" : "Does not work"} as {kind === "protection" ? "" : "a "}
        <Term of={kind === "value" ? "value bet" : kind} />.
      </b>{" "}
      It takes the pot at once {percent(allFold)} of the time, and has {percent(equityWhenCalled)}{" "}
      equity when called.
    </p>
  );
}

function Responses({
  option: { responses, purpose },
  cast,
}: {
  option: ActionValue;
  cast: Sitter[];
}) {
  return (
    <div class="responses">
      {purpose && <Purpose purpose={purpose} />}
      {responses.map((response) => (
        <div key={response.player}>
          <b>{characterOf(cast[response.player] as Sitter).name}</b>
          {RESPONSES.map((kind) => (
            <span key={kind} data-kind={kind}>
              {kind}s {percent(response[`${kind}s`])}
            </span>
          ))}
          <div aria-hidden="true">
            {RESPONSES.map((kind) => (
              <i key={kind} data-kind={kind} style={{ width: width(response[`${kind}s`]) }} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** Places a stretch of values on the scale that all the bars share. */
function scaleOf({ options, bigBlind }: DecisionReview) {
  const least = Math.min(0, ...options.map(({ ev, stderr }) => ev - stderr));
  const most = Math.max(least + bigBlind, 0, ...options.map(({ ev, stderr }) => ev + stderr));
  return (from: number, to: number) => ({
    left: width((Math.min(from, to) - least) / (most - least)),
    width: width(Math.abs(to - from) / (most - least)),
  });
}

function rolesOf(review: DecisionReview, index: number, isAdvice: boolean | undefined): string[] {
  const { chosen, best, sound } = review;
  const isChosen = index === chosen && !isAdvice;
  return [
    isChosen && "chosen",
    index === best && !isChosen && "advised",
    isAdjustment(review) && index === best && "adjustment",
    isAdjustment(review) && index === sound && "usual play",
  ].filter((role) => typeof role === "string");
}

export function Options({
  review,
  isAdvice,
  cast,
  units,
}: CastAndUnits & { review: DecisionReview; isAdvice?: boolean }) {
  const { options, chosen, best, bigBlind, grade, call, pot, solution, prizes } = review;
  const worth = (chips: number) =>
    prizes ? points(chips, prizes.perChip, bigBlind) : tenths(chips / bigBlind);
  const error = (chips: number) => (Number(worth(chips)) ? `±${worth(chips)}` : "");
  const [stretch, views] = [scaleOf(review), viewsOf(review)];
  const opened = [chosen, best].find((index) => options[index]?.purpose);
  const rows = options.map((option, index) => {
    const { action, move, ev, stderr, usual, purpose } = option;
    if (move.kind === "fold" && call === 0 && index !== chosen) return null;
    const cells = (
      <>
        <span class="option-name">
          {moveName(move, units)}
          {move.kind === "bet" && (
            <small class="pot-share"> {Math.round((100 * move.amount) / pot)}% pot</small>
          )}{" "}
          <small class="option-roles">{rolesOf(review, index, isAdvice).join(", ")}</small>
        </span>
        <span class="option-bar" aria-hidden="true">
          <span class="zero" style={stretch(0, 0)} />
          <span class="worth" style={stretch(0, ev)} />
          {stderr > 0 && <i style={stretch(ev - stderr, ev + stderr)} />}
        </span>
        {solution && (
          <span class="option-chance">
            <span class="unseen">usually </span>
            {frequency(usual)}
          </span>
        )}
        {views.map(({ basis, evs, stderrs }) => (
          <span key={basis} class="option-value" data-graded={basis === review.basis}>
            <span class="unseen">against {describeOpponents(basis, review, cast)} </span>
            <b>{withSign(evs[index] as number, worth(evs[index] as number))}</b>{" "}
            <small>{error(stderrs[index] as number)}</small>
          </span>
        ))}
        {prizes && (
          <span class="option-value in-chips">
            <span class="unseen">in chips </span>
            <b>{signed(option.chipEv / bigBlind)}</b> <small>bb</small>
          </span>
        )}
      </>
    );
    return (
      <li
        key={action}
        aria-current={index === chosen}
        data-grade={index === chosen ? grade : index === best ? "best" : undefined}
      >
        {purpose ? (
          <details open={index === opened}>
            <summary class="option">{cells}</summary>
            <Responses option={option} cast={cast} />
          </details>
        ) : (
          <div class="option">{cells}</div>
        )}
      </li>
    );
  });
  return (
    <section
      aria-label="Options"
      style={{ "--figures": views.length + (solution ? 1 : 0) + (prizes ? 1 : 0) }}
    >
      <h3>
        Options
        <small>
          estimated <Term of="value" /> in {prizes ? <Term of="prize points" /> : "big blinds"}
        </small>
      </h3>
      <div class="option option-heads" aria-hidden="true">
        {solution && <span class="option-chance">How often</span>}
        {views.map(({ basis }) => (
          <span key={basis} class="option-value" data-graded={basis === review.basis}>
            {prizes && views.length === 1
              ? "In prizes"
              : `vs ${basis === "sound" ? "sound" : (loneOpponent(review, cast) ?? "this table")}`}
          </span>
        ))}
        {prizes && <span class="option-value">In chips</span>}
      </div>
      <ul class="option-list">{rows}</ul>
    </section>
  );
}
