import "./cheat-sheet.css";
import type { Style } from "../../../../workers/protocol";
import { STYLE_NAMES } from "../../../data/cast";
import { STYLE_NOTES } from "../../../ui/terms/style-notes";
import examples from "../examples.json";
import { Cards, Draws, Facts, Opening, Order, Prices } from "../figures";

export function CheatSheet() {
  const { reraise } = examples.bets;
  const styles = Object.keys(STYLE_NOTES) as Style[];
  return (
    <>
      <button type="button" class="quiet raised" onClick={() => print()}>
        Print on one page
      </button>
      <div class="cheat-sheet">
        <section>
          <h3>Ranks, highest first</h3>
          <p>A K Q J T 9 8 7 6 5 4 3 2. T is the 10. AKs is suited, and AKo is offsuit.</p>
        </section>
        <section>
          <h3>Hands, best first</h3>
          <Facts
            head={["Type, and its tie-break", "Example"]}
            rows={examples.handTypes.map(({ type, tie, cards }) => [
              <>
                {type} <small>{tie}</small>
              </>,
              <Cards key={type} of={cards} />,
            ])}
          />
          <p>The best five of seven play. Suits never break a tie. The ace is high or low.</p>
        </section>
        <section>
          <h3>Order of play</h3>
          <Order of="six" />
          <p>Heads-up, the button posts the small blind: first preflop, last after.</p>
        </section>
        <section>
          <h3>Betting</h3>
          <p>
            <b>Least raise:</b> add the round's largest bet or raise. {reraise.situation} over a
            blind of {examples.blinds[1]} makes it {reraise.least}. A short all-in does not reopen
            the betting.
          </p>
          <p>
            <b>Pot-limit:</b> at most, the bet plus the pot after your call.
          </p>
          <p>
            <b>All in:</b> you win from each player only what you put in.
          </p>
          <p>
            <b>Live:</b> wait your turn, say your action, bet in one motion, and cover your cards.
          </p>
        </section>
        <section>
          <h3>Starting hands, six seats</h3>
          <Opening />
        </section>
        <section>
          <h3>Price = call ÷ pot after calling</h3>
          <Prices />
        </section>
        <section>
          <h3>Outs: about 2% each, for each card</h3>
          <Draws />
        </section>
        <section>
          <h3>Against each style</h3>
          {styles.map((style) => (
            <p key={style}>
              <b>{STYLE_NAMES[style].full}.</b> {STYLE_NOTES[style].answer}
            </p>
          ))}
        </section>
      </div>
    </>
  );
}
