import { See } from "../../../ui/terms/lesson-link";
import { Baize, Facts, Held, Question } from "../figures";

const BLUFFS = [
  ["A third of the pot", 1 / 3],
  ["Half the pot", 1 / 2],
  ["The pot", 1],
  ["Twice the pot", 2],
] as const;

export function ValueAndBluffs() {
  return (
    <>
      <p>
        Before you bet, name the <b>worse hands that will call</b> or the{" "}
        <b>better hands that will fold</b>. If you can name neither, check.
      </p>
      <h3>Value</h3>
      <p>
        It is not enough to be ahead of your opponent's range. A value bet must be ahead of the part
        that calls, more than half of the time. Here a worse king, a nine and the draws will all
        pay.
      </p>
      <Baize>
        <Held cards="Kh 9h 4c">Flop</Held>
        <Held cards="As Kd">Bet for value</Held>
        <Held cards="8s 8d">Check</Held>
        <Held cards="Qh Jh">Semi-bluff</Held>
      </Baize>
      <h3>Hands in the middle</h3>
      <p>
        If the eights bet, the hands that they beat fold, and every king and nine calls. They have{" "}
        <dfn>showdown value</dfn>: they win often enough if the pot stays small. Such hands mostly
        check. Early in the hand, a <See lesson="sizing">small bet</See> can still be right as
        protection, when many hands that would fold have cards that could overtake you.
      </p>
      <h3>Bluffs</h3>
      <p>
        A bluff with no other way to win needs folds: the bet, divided by the pot with the bet in
        it.
      </p>
      <Facts
        head={["A bluff of", "Needs folds"]}
        rows={BLUFFS.map(([size, bet]) => [size, `${Math.round((100 * bet) / (1 + bet))}%`])}
      />
      <p>
        A draw needs fewer, because it can also win when called. So bluff with draws while there are
        cards to come. On the river, bluff with the hands that have least chance at a showdown.
        Against several opponents, bluff seldom: all of them must fold.
      </p>
      <Question ask="On the river you have bottom pair, and your opponent checks. Why not bet?">
        Hands with no pair will fold and better pairs will call, so the bet gains from neither.
        Check, and win when you are ahead.
      </Question>
    </>
  );
}

export function Sizing() {
  return (
    <>
      <p>
        A larger bet wins more when worse hands call, and makes more hands fold. But it risks more,
        and the hands that still call are stronger. The best size depends on which hands you are
        aiming at.
      </p>
      <h3>Before the flop</h3>
      <p>
        First in, raise to between two and three big blinds with every hand that you play, so that
        the size tells nothing. A much larger raise wins the same blinds, and loses more when it
        meets a strong hand. Re-raise to about three times the raise in position, and four times
        otherwise. With ten big blinds or so, going all in is often best.
      </p>
      <h3>After the flop</h3>
      <Facts
        head={["Size", "When"]}
        rows={[
          [
            "A third of the pot",
            "The board is dry and you bet most of your range, or you want weak pairs to call",
          ],
          ["Three quarters", "The board is wet, and draws and good pairs will pay"],
          [
            "The pot or more",
            "You have a very strong hand or a bluff, and your opponent seldom has better than a pair",
          ],
        ]}
      />
      <p>
        With a strong hand, plan for the river: three growing bets can win a whole stack, and three
        small ones cannot. When you act first on the river with a fair hand, a small bet can get you
        to the showdown for less than your opponent would have charged.
      </p>
      <p>
        Size by <See lesson="boards">the board</See> more than by your cards. Bluff with the same
        sizes as your <See lesson="value-and-bluffs">value bets</See>, or the size gives you away.
      </p>
      <Question ask="You have a set on the river, and think that your opponent has top pair. Small or large?">
        Large. Top pair will call either, and a small bet leaves the difference in their stack.
      </Question>
    </>
  );
}

export function ImpliedOdds() {
  return (
    <>
      <p>
        Comparing <See lesson="odds">equity with the price</See> settles a call only if it ends the
        betting. With more to come, some hands win more than their equity, and others less.
      </p>
      <h3>Hands that win more</h3>
      <p>
        A strong draw or a small pair knows where it stands. When it misses it folds, and when it
        hits it wins further bets. These implied odds let it call a little over the price. A pocket
        pair makes a set on about one flop in eight, so it wants stacks of well over ten times the
        call.
      </p>
      <h3>Hands that win less</h3>
      <p>
        Equity counts every showdown, but you will not reach them all. The share of your equity that
        you turn into winnings is what you <dfn>realise</dfn>. A weak pair or a lone high card often
        has to fold to the next bet, even when it is ahead. If it keeps calling, it pays off the
        better hands.
      </p>
      <Facts
        head={["You realise", "More", "Less"]}
        rows={[
          ["Seat", "In position", "Out of position"],
          ["Cards", "Suited, close in rank", "Offsuit, far apart"],
          ["Outs", "Clean", "Dirty, or few"],
          ["Still to act", "Nobody", "Players who may raise"],
        ]}
      />
      <p>
        Position counts most. Acting last, you can take a free card with a draw, and bet when your
        opponent gives up. Acting first, you check and hope.
      </p>
      <Question ask="In the big blind, J3o has a little more equity than the price of a raise. Call?">
        No. It seldom hits, makes weak pairs when it does, and acts first on every street. It will
        realise too little of that equity.
      </Question>
    </>
  );
}
