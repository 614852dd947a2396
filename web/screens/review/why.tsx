import { useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import type { Decision } from "../../../workers/protocol";
import { STYLE_NAMES } from "../../data/cast";
import { castOf, type FinishedHand } from "../../data/finished-hand";
import { decisionsOf } from "../../data/grading/requests";
import { decisionSeed } from "../../game/state";
import { Prose } from "../../ui/coach/sentence";
import type { Units } from "../../ui/parts/amounts";
import { CardFace } from "../../ui/parts/card";
import { moveName, percent, width } from "../../ui/parts/figures";
import { useKeys } from "../../ui/parts/keys";
import { useReply } from "../../ui/parts/use-reply";

interface Props {
  pool: Pool;
  hand: FinishedHand;
  player: number;
  at: number;
  units: Units;
}

/** A bot's reasons for one action. For anyone else it shows nothing. */
export function Why({ pool, hand, player, at, units }: Props) {
  const [isAsked, setAsked] = useState(false);
  const { table } = hand;
  const { name, style } = hand.players[player] ?? {};
  const { value, error } = useReply(
    async (signal) => {
      if (!isAsked || !table || !style) return null;
      const decisions = await decisionsOf(pool, hand, player, signal);
      const { observation, action } = decisions.find((each) => each.at === at) as Decision;
      const seed = decisionSeed(table.botSeed, table.number, at);
      const reasons = await pool.ask(
        { op: "explain", observation, action, style, difficulty: table.difficulty, seed },
        { priority: "review", signal },
      );
      return { ...reasons, cards: observation.cards };
    },
    [isAsked],
  );
  useKeys({ w: () => setAsked(true) });
  if (!table || !style) return null;
  if (!isAsked)
    return (
      <div class="why">
        <p class="aside">The answer gives away {name}’s cards.</p>
        <button type="button" class="quiet filled" title="Key W" onClick={() => setAsked(true)}>
          Why did {name} do that?
        </button>
      </div>
    );
  if (!value) return <p class="aside">{error?.message ?? `Asking ${name}…`}</p>;
  return (
    <>
      <div class="reasons">
        {value.cards.map((card) => (
          <CardFace key={card} card={card} />
        ))}
        <p>
          <Prose sentence={value.sentence} cast={castOf(hand)} units={units} />
        </p>
      </div>
      <section aria-label="Strategy">
        <h3>
          How often, with these cards <small>{STYLE_NAMES[style].full}</small>
        </h3>
        <ul class="option-list">
          {value.strategy.map(({ move, chance }) => (
            <li key={moveName(move, units)} class="option">
              <span class="option-name">{moveName(move, units)}</span>
              <span class="option-bar" aria-hidden="true">
                <span class="worth" style={{ width: width(chance) }} />
              </span>
              <b class="option-value">{percent(chance)}</b>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
