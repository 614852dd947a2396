import { See } from "../../../ui/terms/lesson-link";
import examples from "../examples.json";
import { Baize, Held, Question } from "../figures";

export function StartingHands() {
  const { jackAgainstKing, lowAgainstKing } = examples.domination;
  return (
    <>
      <p>
        Large pots are lost with hands that are good, but second best. So ask of a starting hand:
        when it hits and the chips go in, will it be ahead?
      </p>
      <h3>Domination</h3>
      <p>
        Your hand is <dfn>dominated</dfn> if an opponent has one of your ranks with a better kicker,
        or a pair above your pair. AJo has {jackAgainstKing}% equity against AKo, while the humble
        76s has {lowAgainstKing}%. Worse, the flop that AJ hopes for is the one that costs it most.
      </p>
      <Baize>
        <Held cards="Ad 8c 3s">Flop</Held>
        <Held cards="As Jc">You</Held>
        <Held cards="Ah Kd">Your opponent</Held>
      </Baize>
      <p>
        Players who raise from an <See lesson="positions">early seat</See>, or re-raise, hold many
        aces and kings with high kickers. Against them, offsuit hands such as A9, KJ and QT are
        folds, though all are good raises when you are first in on the button.
      </p>
      <h3>What is worth playing</h3>
      <p>
        High pairs and two high cards dominate the hands that call them, so raise with them. Small
        pairs, and suited cards that are close in rank, mostly miss, but sometimes make a set, a
        straight or a flush. They want a low price and <See lesson="implied-odds">large stacks</See>
        . Offsuit hands with a low card have neither merit.
      </p>
      <h3>Why not limp?</h3>
      <p>
        A raise can win the blinds at once, and builds the pot for your good hands. A limp does
        neither. It lets the big blind see a flop for nothing, and invites a raise that you must
        call or fold to with a weak hand. First in, only the small blind has a good enough price.
      </p>
      <Question ask="Under the gun raises. Which is the better call on the button: KTo or 55?">
        55. When KT makes top pair, it often pays off a better kicker. The fives either make a set
        and win a large pot, or miss and lose a small one.
      </Question>
    </>
  );
}

export function Boards() {
  return (
    <>
      <p>
        You hold two cards, but your opponent plays against your whole range, and you against
        theirs. So before you look at your hand, ask whose range the board has helped.
      </p>
      <h3>Whom does the board favour?</h3>
      <p>
        Suppose that you raise from an early seat and the big blind calls. You have the high pairs,
        AK and AQ. The big blind would have re-raised the best of those, and has many low and
        middling cards that you would have folded.
      </p>
      <Baize>
        <Held cards="Ad Kc 4s">Favours the raiser</Held>
        <Held cards="7h 6h 5c">Better for the caller</Held>
      </Baize>
      <p>
        On the first flop you have far more strong hands. You can bet often, even when you have
        missed, and the big blind should check to you with nearly everything. On the second the
        caller has the straights and two pairs, so you check more, even with an overpair.
      </p>
      <h3>Where is your hand in your range?</h3>
      <p>
        The top of your range bets for value. The middle checks and calls. The bottom either{" "}
        <See lesson="value-and-bluffs">bluffs</See> or gives up. Top pair may be the top of your
        range on the flop, and only the middle once you have called two large bets.
      </p>
      <p>
        Check some strong hands too. If a check always means weakness, your opponent can bet
        whenever you make one.
      </p>
      <Question ask="You called in the big blind with A5, and the flop is ace, king, four. Do you bet?">
        No. The board favours the raiser, who will bet many worse hands if you check, and would fold
        them if you bet. Check, and call.
      </Question>
    </>
  );
}

export function BluffCatching() {
  return (
    <>
      <p>
        A large bet on the river is usually a very strong hand or a bluff. A hand that loses to all
        the value bets and beats all the bluffs is a <dfn>bluff-catcher</dfn>. It hardly matters
        whether it is top pair or bottom pair. What matters is how often the bet is a bluff.
      </p>
      <h3>Count the bluffs</h3>
      <p>
        Against a bet of the whole pot, the <See lesson="odds">price</See> is one third. So call if
        there is more than one bluff for every two value bets. Look for draws that have missed. If
        they have all hit, few hands are left to bluff with.
      </p>
      <p>
        A balanced player bluffs just often enough that your call breaks even. Most people stray to
        one side, and then you should always call or always fold.
      </p>
      <h3>Blockers</h3>
      <p>
        Your opponent cannot hold a card that you hold. A card that rules out hands that matter is a{" "}
        <dfn>blocker</dfn>. Here nobody else can have the <dfn>nut flush</dfn>, which is the highest
        one possible. That makes your hand a good one to bluff with.
      </p>
      <Baize>
        <Held cards="Kh 9h 4c 2h 7s">Board</Held>
        <Held cards="Ah Qc">You</Held>
      </Baize>
      <p>
        To call, you want to block the value bets and not the bluffs. To bluff, you want to block
        the hands that call. Blockers settle close decisions, and do not rescue bad ones.
      </p>
      <Question ask="A heart flush draw misses on the river, and you face a large bet with one pair. Would you rather hold a heart?">
        No. The missed hearts are the bluffs that you hope to catch, and your heart makes them less
        likely.
      </Question>
    </>
  );
}
