import "./basics.css";
import { See } from "../../../ui/terms/lesson-link";
import examples from "../examples.json";
import { Baize, Cards, Facts, Held, Order, Question, Showdown } from "../figures";

const [SMALL_BLIND, BIG_BLIND] = examples.blinds;

export function Hand() {
  const board = examples.showdowns.bestFive.board.split(" ");
  return (
    <>
      <p>
        The game is played for <dfn>chips</dfn>, counters that keep the score. Those that you have
        are your <dfn>stack</dfn>. To <dfn>bet</dfn> is to put some into the middle, the{" "}
        <dfn>pot</dfn>. Each other player, or <dfn>opponent</dfn>, must then put in at least as
        many, or <dfn>fold</dfn>: give up until the next deal.
      </p>
      <p>
        One deal, played until someone wins the pot, is a <dfn>hand</dfn>. The same word is used for
        the cards that a player holds. You get two of your own and share five with everyone. There
        are two ways to win: hold the best five cards at the end, or bet so that everyone else folds
        first.
      </p>
      <h3>The button and the blinds</h3>
      <p>
        The disc marked D is the <dfn>button</dfn>. It moves one seat clockwise after each hand. The
        two players to its left must bet before they see a card, so that there is something to win.
        They <dfn>post</dfn>, or pay, the <dfn>small blind</dfn> and the <dfn>big blind</dfn>, and
        are called the <dfn>blinds</dfn> themselves. At a {SMALL_BLIND}/{BIG_BLIND} table those are{" "}
        {SMALL_BLIND} and {BIG_BLIND} chips. Stacks and winnings are often counted in big blinds,
        written <dfn>bb</dfn>.
      </p>
      <h3>Four rounds of betting</h3>
      <p>
        Each player is dealt two <dfn>hole cards</dfn> face down, which nobody else may see. Then
        comes a <dfn>round</dfn> of betting, in which the players <dfn>act</dfn>, or choose what to
        do, one after another. This first round is called <dfn>preflop</dfn>.
      </p>
      <p>
        The shared cards, the <dfn>board</dfn>, then come face up in three steps, with a round after
        each: three cards called the <dfn>flop</dfn>, a fourth called <dfn>the turn</dfn>, and a
        fifth called the <dfn>river</dfn>. Preflop, flop, turn and river are the four{" "}
        <dfn>streets</dfn>.
      </p>
      <Baize>
        <Held cards={board.slice(0, 3).join(" ")}>The flop</Held>
        <Held cards={board.slice(0, 4).join(" ")}>The turn</Held>
        <Held cards={board.join(" ")}>The river</Held>
      </Baize>
      <p>
        A round ends when everyone still in has <See lesson="actions">acted</See>, and has put in
        the same amount or is <dfn>all in</dfn>, with no chips left to bet. If only one player is
        left, they take the pot at once and show nothing.
      </p>
      <h3>The showdown</h3>
      <p>
        After the river's betting, those still in show their cards. This is the <dfn>showdown</dfn>.
        Each makes the <See lesson="rankings">best hand</See> of five from their seven, using both
        hole cards, one or neither.
      </p>
      <p>
        Below, one player has five cards of one suit, a <dfn>flush</dfn>. It is called{" "}
        <dfn>ace high</dfn> after its top card. That beats the other player's <dfn>two pair</dfn>,
        two kings and two jacks. The winning five are lifted.
      </p>
      <Showdown of="bestFive" />
      <p>
        Whoever made the last bet on the river shows first. If nobody bet, the first player left of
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
        <dfn>Check.</dfn> Stay in without betting. If someone bets after you, you get to act again.
      </p>
      <p>
        <b>Bet.</b> Put in the round's first chips, at least one big blind. The others must match
        them or fold.
      </p>
      <h3>Facing a bet</h3>
      <p>
        <b>Fold.</b> Give up your cards and any claim to the pot. You may fold even when checking is
        free, but it never helps, so you are asked whether you mean it.
      </p>
      <p>
        <dfn>Call.</dfn> Match the bet. You pay only the difference between it and what you have
        already put in this round. A call's <dfn>price</dfn> is its share of the pot once you have
        paid. If you pay 10 and the pot is then 40, the price is 25%: you need to win one time in
        four.
      </p>
      <p>
        <dfn>Raise.</dfn> Make the bet <See lesson="raising">larger</See>, so that everyone must
        answer again. A raise “to 30” makes 30 your total for the round. To raise a raise is to{" "}
        <dfn>re-raise</dfn>.
      </p>
      <p>
        Going <See lesson="all-ins">all in</See> is not a sixth action. It is a call, a bet or a
        raise that takes your last chip.
      </p>
      <h3>Why bet at all?</h3>
      <p>
        A <dfn>value bet</dfn> wants a call from worse hands. A <dfn>bluff</dfn> wants better hands
        to fold. A <dfn>draw</dfn> is a hand that is one card short of being strong, such as four
        cards of a flush. A <dfn>semi-bluff</dfn> is a bluff with a draw, so it has two ways to win.
        A bet for <dfn>protection</dfn> drives out hands that are losing now but could catch up. If
        you cannot say which of these a bet is, check.
      </p>
      <h3>Table talk</h3>
      <Facts
        head={["Word", "Meaning"]}
        rows={[
          [<dfn>Limp</dfn>, "Just call the big blind"],
          [<dfn>Open</dfn>, "Make the first raise preflop"],
          [<dfn>3-bet</dfn>, "Raise an open; the blind counts as the first bet"],
          [<dfn>C-bet</dfn>, "Bet the flop after raising preflop"],
          [<dfn>Check-raise</dfn>, "Check, then raise a bet in the same round"],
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
        A hand is always exactly five cards, and is one of ten types. A better type always wins.
        Within a type, higher <See lesson="cards">ranks</See> win, as its tie-break says, and suits
        never matter. A <dfn>kicker</dfn> is a spare card among the five, such as the three beside a
        pair. Hands that are still equal <dfn>split</dfn> the pot: they share it.
      </p>
      <p>
        Most types are made of matching ranks, or of one suit, or of five ranks in a row, a{" "}
        <dfn>straight</dfn>. They run here from best to worst. The percentage is how often seven
        cards make that type and nothing better.
      </p>
      <ol class="hand-types">
        {examples.handTypes.map(({ type, cards, is, tie, percent }) => (
          <li key={type}>
            <h3>
              <dfn>{type}</dfn> <small>{percent}%</small>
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
        Kickers are compared from the top, and the first difference decides. Here both players have
        two aces, and the king beats the queen.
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
      <Question ask="Do your two fours win it?">
        No. There is no such hand as three pair. You both have jacks and nines, and the queen beats
        your best kicker, the board's five.
      </Question>
    </>
  );
}

export function WhoActsFirst() {
  return (
    <>
      <p>Players always act clockwise, skipping anyone who has folded or is all in.</p>
      <p>
        <b>Before the flop</b> the blinds have already bet, so the player left of the big blind
        starts. The big blind goes last, and may raise even if everyone has only called.
      </p>
      <p>
        <b>On the flop, turn and river</b> the first player still in to the left of the button
        starts, and the button goes last. Who raised earlier makes no difference.
      </p>
      <p>
        Your seat, counted from the button, is your <dfn>position</dfn>. At a table of six, the
        small blind (<dfn>SB</dfn>) and the big blind (<dfn>BB</dfn>) are followed by{" "}
        <dfn>under the gun</dfn> (<dfn>UTG</dfn>), the <dfn>hijack</dfn> (<dfn>HJ</dfn>), the{" "}
        <dfn>cutoff</dfn> (<dfn>CO</dfn>) and the button (<dfn>BTN</dfn>).
      </p>
      <Order of="six" />
      <p>
        After a raise, play goes round again until everyone has answered it. Acting late is{" "}
        <See lesson="positions">an advantage</See>, because you have seen what the others did.
      </p>
      <h3>Heads-up</h3>
      <p>
        When only two are dealt in, the game is <dfn>heads-up</dfn>, and the button posts the small
        blind. It acts first before the flop, and last after it.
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
