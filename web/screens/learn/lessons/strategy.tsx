import { See } from "../../../ui/terms/lesson-link";
import examples from "../examples.json";
import { Baize, Draws, Facts, Held, Opening, Prices, Question, Showdown } from "../figures";

type Price = (typeof examples.prices.bets)[number];
type Draw = (typeof examples.draws)[number];

const { bets, dirtyOuts, prices } = examples;
const HALF_POT = prices.bets.find(({ bet }) => 2 * bet === prices.pot) as Price;
const FLUSH = examples.draws.find(({ draw }) => draw === "Flush draw") as Draw;

export function Positions() {
  return (
    <>
      <p>
        Your position is your seat, counted from the button. The later you{" "}
        <See lesson="order">act</See>, the more you know when you decide. Whoever acts last after
        the flop is <dfn>in position</dfn>: they can take a free card, bet when the others show
        weakness, and choose how large the pot gets.
      </p>
      <Facts
        head={["Seat", "What it is"]}
        rows={[
          [
            "UTG",
            "Under the gun: first to act before the flop. At a big table the next seat is called UTG+1",
          ],
          [<dfn>LJ</dfn>, "The lojack, three before the button, at tables of seven or more"],
          ["HJ", "The hijack, two before the button"],
          ["CO", "The cutoff, just before the button"],
          ["BTN", "The button: last on the flop, turn and river, and the best seat"],
          ["SB", "The small blind: first on the flop, turn and river, and the hardest seat"],
          ["BB", "The big blind: last before the flop, and already partly paid in"],
        ]}
      />
      <h3>Later seats play more hands</h3>
      <p>
        When everyone before you has folded, you are <dfn>first in</dfn>. The fewer players are left
        to act, the less likely it is that one has a strong hand. A <dfn>balanced</dfn> player is a
        sound one, neither too bold nor too careful. This is how often one raises first in, with six
        seats and stacks of 100 big blinds.
      </p>
      <Opening />
      <p>
        Early, that means high pairs, two high cards and the best suited hands. On the button it
        takes in every pair, most hands with an ace and many suited hands. The charts under{" "}
        <a href="#/train">Train</a> show each one, in <See lesson="cards">shorthand</See> such as
        ATs and KQo.
      </p>
      <p>
        If you are first in, raise or fold: a limp cannot win the blinds. The blinds themselves are
        different. The big blind calls many raises because the <See lesson="odds">price</See> is
        low, and the small blind sometimes just calls.
      </p>
      <Question ask="Why can the same hand be a fold under the gun and a raise on the button?">
        Under the gun, five players may yet have better, and most would act after you. On the button
        only two are left, and you act after both on every later street.
      </Question>
    </>
  );
}

export function Odds() {
  const { bet, percent } = HALF_POT;
  return (
    <>
      <p>
        A call need not win most of the time. It need only win often enough for what it costs. Two
        numbers settle that: the price, and your <dfn>equity</dfn>, which is roughly your chance of
        winning.
      </p>
      <h3>The price</h3>
      <p>
        <b>The price is your call, divided by the pot after you call.</b> The pot is {prices.pot}{" "}
        and your opponent bets {bet}. You pay {bet} for a pot of {prices.pot + 2 * bet}, so you must
        win {percent}% of the time. These are your <dfn>pot odds</dfn>, and the Call button shows
        them.
      </p>
      <Prices />
      <h3>Equity and ranges</h3>
      <p>
        More exactly, your equity is your average share of the pot if the rest of the board were
        dealt with no more betting. You cannot see an opponent's hand, so measure it against their{" "}
        <dfn>range</dfn>: all the hands that they would have played this way. With no betting to
        come, call when your equity is above the price. The <a href="#/equity">equity lab</a> works
        out any case.
      </p>
      <h3>Outs</h3>
      <p>
        With a draw you can estimate equity by counting <dfn>outs</dfn>, the unseen cards that would
        put you ahead. A suit has thirteen cards, so if you can see four of them you have{" "}
        {FLUSH.outs} outs to a flush. This is how often at least one out comes:
      </p>
      <Draws isPictured />
      <p>
        <b>Each out is worth about 2% for each card to come.</b> Count both cards only if you will
        not have to pay again, as when someone is all in. A <dfn>backdoor</dfn> draw, which needs
        both the turn and the river, is worth about one out.
      </p>
      <h3>When there is more betting</h3>
      <p>
        A draw may pay a little over the price if it will win more chips when it hits. Those are{" "}
        <dfn>implied odds</dfn>, and they need large stacks and an opponent who pays. It works
        against you too. An out is <dfn>dirty</dfn> if it improves you and still loses, and
        otherwise <dfn>clean</dfn>. Weak pairs and <See lesson="mistakes">dirty outs</See> lose more
        later, so they need a lower price.
      </p>
      <Question ask="You have only a flush draw on the turn, and face an all-in of half the pot. Call?">
        No. The price is {percent}%, and {FLUSH.outs} outs come about one time in five. With no
        chips left to bet, there are no implied odds to make up the gap.
      </Question>
    </>
  );
}

export function Mistakes() {
  const { reraise } = bets;
  return (
    <>
      <p>The first four misread the game. The last three cost far more.</p>
      <h3>Taking the least raise for a multiple of the blind</h3>
      <p>
        It follows the last raise. {reraise.situation} at blinds of {examples.blinds.join("/")} is a
        step of {reraise.step}, so <See lesson="raising">the least re-raise</See> is to{" "}
        {reraise.least}. It is neither one more blind nor twice the bet.
      </p>
      <h3>Comparing only hole cards</h3>
      <p>
        A pair in your hand is worth nothing if the board has outgrown it. Build each player's{" "}
        <See lesson="rankings">best five</See>, and compare those.
      </p>
      <Showdown of="counterfeit" />
      <h3>Forgetting side pots</h3>
      <p>
        The best hand does not always take everything, and a player who is all in cannot fold.
        Before you bluff, look at <See lesson="all-ins">which pot</See> a fold would win you. If the
        side pot is empty, it wins nothing until you also beat the all-in hand.
      </p>
      <h3>Counting dirty outs</h3>
      <p>
        Count only the <See lesson="odds">outs</See> that win. Any jack or six makes this straight,
        but two of them give your opponent a flush.
      </p>
      <Baize>
        <Held cards={dirtyOuts.board}>Flop</Held>
        <Held cards={dirtyOuts.hole}>You</Held>
        <Held cards={dirtyOuts.rival}>Your opponent</Held>
        <Held cards={dirtyOuts.clean}>Clean</Held>
        <Held cards={dirtyOuts.dirty}>Dirty</Held>
      </Baize>
      <h3>Judging by results</h3>
      <p>
        All in before the flop, a pair of aces has {examples.acesAgainstKings}% equity against a
        pair of kings. It loses nearly one time in five, and the call is right every time. Ask
        whether a decision was good with what you knew. The <dfn>review</dfn>, which you can open
        after any hand here, does the same: its grades ignore the result and the hidden cards. Even
        thousands of hands say little about what you would win in the long run.
      </p>
      <h3>Playing too many hands</h3>
      <p>
        Weak starts make <See lesson="starting-hands">second-best hands</See>, such as top pair with
        a poor kicker, and those lose the big pots. At a table of six, strong players enter about
        one hand in four, and fewer from <See lesson="positions">early seats</See>. Being suited
        does not rescue a bad hand.
      </p>
      <h3>Calling too much</h3>
      <p>
        A call can win only at showdown, while a raise can also win at once. Before you call a large
        bet, <See lesson="bluff-catching">name the worse hands</See> that would make it. If there
        are too few for the price, fold. What you put in earlier is no longer yours.{" "}
        <a href="#/stats">Statistics</a> shows what each habit is costing you.
      </p>
    </>
  );
}
