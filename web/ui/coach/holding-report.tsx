import type { DecisionReview, Holding, Out } from "../../../workers/protocol";
import { CardFace } from "../parts/card";
import { percent } from "../parts/figures";
import { handName } from "../parts/hand-names";
import { capitalised } from "../parts/wording";
import { Term } from "../terms/glossary";

function Warning({ about }: { about: NonNullable<Holding["warning"]> }) {
  return about === "board" ? (
    <p class="warning">This only plays the board: everyone in the pot has at least as much.</p>
  ) : (
    <p class="warning">
      The board makes this hand for everyone. The hole cards add only a <Term of="kicker" />.
    </p>
  );
}

function Outs({ outs, isClean }: { outs: Out[]; isClean: boolean }) {
  const these = outs.filter(({ clean }) => clean === isClean);
  if (these.length === 0) return null;
  return (
    <div class="outs" data-clean={isClean}>
      <p>
        <b>
          {these.length} {isClean ? "clean" : "dirty"}
        </b>{" "}
        <Term of="outs">{these.length === 1 ? "out" : "outs"}</Term>
      </p>
      <ul>
        {these.map(({ card, hand, equity }) => (
          <li key={card} title={`${capitalised(handName(hand))}: ${percent(equity)} equity`}>
            <CardFace card={card} />
            {percent(equity)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What the hand is now, apart from what it may become. */
export function HoldingReport({ review: { holding, street } }: { review: DecisionReview }) {
  const { hand, ahead, warning, outs, backdoors } = holding;
  if (ahead === null) return null;
  return (
    <>
      <section aria-label="Made hand">
        <h3>Made hand</h3>
        <p>
          <b>{capitalised(handName(hand))}.</b>{" "}
          {street === "river" ? "It wins" : "With no more cards it would win"} {percent(ahead)} of
          the pot, on average.
        </p>
        {warning && <Warning about={warning} />}
      </section>
      {street !== "river" && (
        <section aria-label="Potential">
          <h3>Potential {outs.length > 0 && <small>equity if that card comes</small>}</h3>
          <Outs outs={outs} isClean={true} />
          <Outs outs={outs} isClean={false} />
          {outs.length === 0 && <p>No next card makes a better kind of hand.</p>}
          {backdoors.length > 0 && (
            <p>
              <Term of="backdoor">Backdoor</Term> {backdoors.join(" and ")}{" "}
              {backdoors.length > 1 ? "draws" : "draw"}.
            </p>
          )}
        </section>
      )}
    </>
  );
}
