import "./worked-example.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame, HandRecord, HandView } from "../../../workers/protocol";
import type { Sitter } from "../../data/cast";
import type { DealerContext } from "../../game/dealer";
import { bySeat, seatingFrom } from "../../game/seating";
import { Felt } from "../../ui/felt/felt";
import { Icon } from "../../ui/parts/icon";
import { useKeys } from "../../ui/parts/keys";
import { useReply } from "../../ui/parts/use-reply";
import { See } from "../../ui/terms/lesson-link";
import { type Slug, TITLES } from "../../ui/terms/syllabus";
import { bookmark } from "./bookmark";
import example from "./worked-example.json";

const { hero, steps } = example;
const HAND = example.hand as HandRecord;
const CAST: Sitter[] = ["rabbit", "wolf", "penguin", "eagle", "you", "owl"];
const SEATING = seatingFrom(hero, CAST.length);

/** One for each comment. The last turns up the cards of the player who folded on the river. */
function framesOf({ frames }: HandView): Frame[] {
  const shown = frames.filter(({ cause }) => cause !== "collect");
  const last = shown.pop() as Frame;
  const players = last.players.map((each, player) =>
    player === SEATING.order.indexOf(SEATING.button)
      ? { ...each, cards: HAND.holes[player] ?? [] }
      : each,
  );
  return [...shown, { ...last, players }];
}

export function WorkedExample({ pool }: { pool: DealerContext["pool"] }) {
  const [mark] = useState(bookmark);
  const [at, setAt] = useState(mark.step);
  useLayoutEffect(() => {
    mark.step = at;
  }, [at]);
  const { value: view, error } = useReply(
    (signal) => pool.ask({ op: "view", hand: HAND, viewer: hero }, { priority: "table", signal }),
    [],
  );
  const { title, comment, lesson } = steps[at] as (typeof steps)[number];
  const isLast = at === steps.length - 1;
  const move = (by: number) => setAt((now) => Math.min(Math.max(now + by, 0), steps.length - 1));
  useKeys({ arrowleft: () => move(-1), arrowright: () => move(1) });
  const picture = view && {
    frame: framesOf(view)[at] as Frame,
    seating: SEATING,
    positions: view.positions,
  };
  return (
    <main class="worked">
      <Felt
        cast={bySeat(CAST, SEATING)}
        picture={picture ?? null}
        units={{ unit: "chips", bigBlind: HAND.setup.bigBlind }}
      />
      <section aria-label={TITLES.example}>
        <div aria-live="polite">
          <h2>
            {title}{" "}
            <small>
              {at + 1} of {steps.length}
            </small>
          </h2>
          <p>{error ? `The table did not load: ${error.message}. Reload the page.` : comment}</p>
          <See lesson={lesson as Slug}>{TITLES[lesson as Slug]}</See>
        </div>
        <nav aria-label="Steps">
          <a class="quiet raised" href="#/learn">
            Lessons
          </a>
          <button
            type="button"
            class="quiet raised"
            aria-label="Previous step"
            disabled={at === 0}
            onClick={() => move(-1)}
          >
            <Icon name="left" />
          </button>
          {isLast ? (
            <a class="quiet onward" href="#/learn/structures">
              Next lesson
            </a>
          ) : (
            <button type="button" class="quiet onward" onClick={() => move(1)}>
              Next step
            </button>
          )}
        </nav>
      </section>
    </main>
  );
}
