import "./cards.css";
import { See } from "../../../ui/terms/lesson-link";
import examples from "../examples.json";
import { Baize, Cards, Facts, Held, Question, Ranks } from "../figures";

const SUITS = { As: "Spades", Ah: "Hearts", Ad: "Diamonds", Ac: "Clubs" };

export function Deck() {
  return (
    <>
      <p>
        Hold'em is a kind of poker, for two to ten players. It is played with a <dfn>deck</dfn> of
        52 different cards. They are <dfn>shuffled</dfn>, or mixed, and then <dfn>dealt</dfn>: given
        out one at a time.
      </p>
      <h3>Four suits</h3>
      <p>
        The symbol on a card is its <dfn>suit</dfn>. There are four, and none is worth more than
        another.
      </p>
      <div class="suits">
        <Baize>
          {Object.entries(SUITS).map(([card, name]) => (
            <Held key={card} cards={card}>
              {name}
            </Held>
          ))}
        </Baize>
      </div>
      <h3>Thirteen ranks</h3>
      <p>
        The number or letter on a card is its <dfn>rank</dfn>, and each suit has one card of each.
        From the highest down they are the <dfn>ace</dfn> (A), the <dfn>king</dfn> (K), the{" "}
        <dfn>queen</dfn> (Q), the <dfn>jack</dfn> (J), and then the numbers from 10 to 2.
      </p>
      <Baize>
        <Ranks />
      </Baize>
      <h3>Your two cards</h3>
      <p>
        You start with two cards. Two of one rank are a <dfn>pair</dfn>. Two of one suit are{" "}
        <dfn>suited</dfn>, and any other two are <dfn>offsuit</dfn>. Charts write them with the
        higher rank first, then <dfn>s</dfn> for suited or <dfn>o</dfn> for offsuit. The 10 is
        written <dfn>T</dfn>.
      </p>
      <Facts
        head={["Written", "Means", "Such as"]}
        rows={examples.shorthand.map(({ written, means, cards }) => [
          written,
          means,
          <Cards key={written} of={cards} />,
        ])}
      />
      <p>
        One exact card is written as its rank and the first letter of its suit. Th is the 10 of
        hearts, and As is the ace of spades.
      </p>
      <Question ask="Which cards are QTo, and which of the two is higher?">
        A queen and a 10 of different suits. The queen is higher: only the king and the ace are
        above it.
      </Question>
    </>
  );
}

export function PairsAndDraws() {
  const { pairs, textures } = examples;
  return (
    <>
      <p>
        Ask two things of each board: what do you have now, and what could the next card bring?
        Players have short names for the answers.
      </p>
      <h3>Which pair?</h3>
      <p>
        Match the board's highest card and you have <dfn>top pair</dfn>, which is often the best
        hand. A pair in your hole cards is a <dfn>pocket pair</dfn>, and an <dfn>overpair</dfn> if
        it is above the whole board. A hole card above the whole board is an <dfn>overcard</dfn>.
      </p>
      <Baize>
        <Held cards={pairs.board}>Flop</Held>
        {pairs.hands.map(({ name, hole }) => (
          <Held key={hole} cards={hole}>
            {name}
          </Held>
        ))}
      </Baize>
      <p>
        You <dfn>hit</dfn> when the board improves your hand, and <dfn>miss</dfn> when it does not.
        Most hands miss the flop. A pocket pair that hits makes three of a kind, called a{" "}
        <dfn>set</dfn>. Three of a kind made with a pair on the board is <dfn>trips</dfn>.
      </p>
      <h3>Draws</h3>
      <p>
        A draw is one card short of a strong hand. With four cards of one suit you have a{" "}
        <dfn>flush draw</dfn>, and with four of a straight's five a <dfn>straight draw</dfn>. That
        is <dfn>open-ended</dfn> if a card at either end completes it, and a <dfn>gutshot</dfn> if
        only one rank does, to fill a gap. Each row shows two hole cards, then the flop.
      </p>
      <Baize>
        {examples.draws
          .filter(({ makes }) => ["Straight", "Flush"].includes(makes.join()))
          .map(({ draw, hole, board }) => (
            <Held key={draw} cards={hole} board={board}>
              {draw}
            </Held>
          ))}
      </Baize>
      <p>
        A draw that misses is worth nothing, so it wants to see the next card cheaply. When everyone
        checks, that card costs nothing: it is a <dfn>free card</dfn>.
      </p>
      <h3>Dry and wet boards</h3>
      <p>
        A board is <dfn>dry</dfn> if it allows few draws, because its suits differ and its ranks are
        far apart. Whoever is ahead will probably stay there. A <dfn>wet</dfn> board allows many, so
        a good hand should <See lesson="actions">bet</See> and make them pay.
      </p>
      <Baize>
        <Held cards={textures.dry}>Dry</Held>
        <Held cards={textures.wet}>Wet</Held>
      </Baize>
      <Question ask="You hold the ace and the jack of hearts. The flop is the jack of clubs and two low hearts. What do you have?">
        Top pair with an ace kicker, and a flush draw as well.
      </Question>
    </>
  );
}
