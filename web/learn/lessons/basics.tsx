import "./basics.css";
import { See } from "../../terms/lesson-link";
import examples from "../examples.json";
import { Baize, Cards, Facts, Held, Order, Question, Showdown } from "../figures";

const [SMALL_BLIND, BIG_BLIND] = examples.blinds;

export function Hand() {
  const board = examples.showdowns.bestFive.board.split(" ");
  return (
    <>
      <p>
        You get two cards of your own and share five with the table. There are two ways to win the
        chips in the middle, the <dfn>pot</dfn>: hold the best five cards at the end, or bet so that
        everyone else gives up first.
      </p>
      <h3>The button and the blinds</h3>
      <p>
        The disc marked D is the <dfn>button</dfn>. It moves one seat clockwise after each hand. The
        two players to its left must bet before they see a card: the <dfn>small blind</dfn> and the{" "}
        <dfn>big blind</dfn>. At a {SMALL_BLIND}/{BIG_BLIND} table those are {SMALL_BLIND} and{" "}
        {BIG_BLIND} chips. Stacks and winnings are often counted in big blinds, written bb.
      </p>
      <h3>Four rounds of betting</h3>
      <p>
        Each player is dealt two <dfn>hole cards</dfn> face down, and the first round, called{" "}
        <dfn>preflop</dfn>, begins. Then the shared cards, the <dfn>board</dfn>, come face up in
        three steps, with a round after each. Each of these four stages is a <dfn>street</dfn>.
      </p>
      <Baize>
        <Held cards={board.slice(0, 3).join(" ")}>The flop</Held>
        <Held cards={board.slice(0, 4).join(" ")}>The turn</Held>
        <Held cards={board.join(" ")}>The river</Held>
      </Baize>
      <p>
        A round ends when everyone still in has <See lesson="actions">acted</See>, and has put in
        the same amount or is all in. If only one player is left, they take the pot at once and show
        nothing.
      </p>
      <h3>The showdown</h3>
      <p>
        After the river's betting, those still in turn their cards up. Each makes the{" "}
        <See lesson="rankings">best hand</See> of five from their seven, using both hole cards, one
        or neither.
      </p>
      <Showdown of="bestFive" />
      <p>
        Whoever bet or raised last on the river shows first. If nobody bet, the first player left of
        the button does. Here every hand that gets this far is shown, so that you can learn from it.
      </p>
      <Question ask="Can the worst cards at the table win the pot?">
        Yes, if everyone else folds. Most hands end without a showdown.
      </Question>
    </>
  );
}

export function Actions() {
  return (
    <>
      <p>What you may do depends on one thing: is there a bet that you have not yet matched?</p>
      <h3>With nothing to match</h3>
      <p>
        <dfn>Check.</dfn> Stay in and pass the turn, for nothing. If someone bets after you, the
        turn comes back to you.
      </p>
      <p>
        <dfn>Bet.</dfn> Put in the round's first chips, at least one big blind. The others must
        match them or leave.
      </p>
      <h3>Facing a bet</h3>
      <p>
        <dfn>Fold.</dfn> Give up your cards and any claim to the pot. You may fold even when
        checking is free, but it never helps, so the table asks first.
      </p>
      <p>
        <dfn>Call.</dfn> Match the bet. You pay only the difference between it and what you have
        already put in this round.
      </p>
      <p>
        <dfn>Raise.</dfn> Make the bet <See lesson="raising">larger</See>, so that everyone must
        answer again. The amount on the button is your total for the round.
      </p>
      <p>
        Going <See lesson="all-ins">all in</See> is not a sixth action. It is a call, a bet or a
        raise that takes your last chip.
      </p>
      <h3>Why bet at all?</h3>
      <p>
        A <dfn>value bet</dfn> wants a call from worse hands. A <dfn>bluff</dfn> wants better hands
        to fold. A <dfn>semi-bluff</dfn> is a bluff with a draw, so it has two ways to win. A bet
        for <dfn>protection</dfn> drives out hands that are behind now but could catch up. If you
        cannot say which of these a bet is, check.
      </p>
      <h3>Table talk</h3>
      <Facts
        head={["Word", "Meaning"]}
        rows={[
          ["Limp", "Just call the big blind"],
          ["Open", "Make the first raise preflop"],
          ["3-bet", "Raise an open; the blind counts as the first bet"],
          ["C-bet", "Bet the flop after raising preflop"],
          ["Check-raise", "Check, then raise a bet in the same round"],
        ]}
      />
      <Question ask="You are the big blind, and everyone has only called. What can you do?">
        Check or raise. Your blind already matches the bet, and you have not yet had a turn.
      </Question>
    </>
  );
}

export function Rankings() {
  return (
    <>
      <p>
        From best to worst. A hand is always exactly five cards, and no suit outranks another. The
        percentage is how often seven cards make that type and nothing better.
      </p>
      <ol class="hand-types">
        {examples.handTypes.map(({ type, cards, is, tie, percent }) => (
          <li key={type}>
            <h3>
              {type} <small>{percent}%</small>
            </h3>
            <Cards of={cards} />
            <p>
              {is} <span>Tie-break: {tie.toLowerCase()}</span>
            </p>
          </li>
        ))}
      </ol>
      <h3>Kickers break ties</h3>
      <p>
        A <dfn>kicker</dfn> is one of the five cards that is not part of the pair, the three or the
        four. Kickers are compared from the top, and the first difference decides.
      </p>
      <Showdown of="kicker" />
      <h3>The sixth card never counts</h3>
      <p>Here the board's king is the kicker for both, so the jack and the three do not matter.</p>
      <Showdown of="deadKicker" />
      <h3>The ace is high or low</h3>
      <p>
        It ends the best straight and begins the worst, A-2-3-4-5. A straight cannot turn the
        corner: Q-K-A-2-3 is only ace high.
      </p>
      <Showdown of="wheel" />
      <h3>Who wins this one?</h3>
      <Showdown of="counterfeit" isAsked />
      <Question ask="Do your fours hold up?">
        No. There is no such hand as three pair. You both have jacks and nines, and the queen beats
        your best kicker, the board's five.
      </Question>
    </>
  );
}

export function WhoActsFirst() {
  return (
    <>
      <p>Turns always go clockwise, and skip anyone who has folded or is all in.</p>
      <p>
        <b>Before the flop</b> the blinds have already bet, so the player left of the big blind
        starts. The big blind goes last, and may raise even if everyone has only called.
      </p>
      <p>
        <b>On the flop, turn and river</b> the first player still in to the left of the button
        starts, and the button goes last. Who raised earlier makes no difference.
      </p>
      <Order of="six" />
      <p>
        Those are the <See lesson="positions">positions</See> at a table of six. A raise sends the
        turn round again, until everyone has answered it.
      </p>
      <h3>Heads-up</h3>
      <p>
        When only two are dealt in, the button posts the small blind. It acts first before the flop,
        and last after it.
      </p>
      <Order of="two" />
      <h3>When a player leaves</h3>
      <p>
        The big blind always moves on to the next player, so nobody skips it or pays it twice
        running. The small blind and the button follow behind. For one hand that can leave no small
        blind, or a <dfn>dead button</dfn> at an empty seat.
      </p>
      <Question ask="Six are dealt in, and only the two blinds see the flop. Who starts?">
        The small blind, as the first player left of the button. The heads-up order is only for
        hands that began with two.
      </Question>
    </>
  );
}
