import { See } from "../../../ui/terms/lesson-link";
import { Question } from "../figures";

export function Live() {
  return (
    <>
      <p>
        Software will not let you break these rules, so it never teaches them. A{" "}
        <dfn>card room</dfn>, where people play <dfn>live</dfn> with real cards, will hold you to
        them. Details differ from room to room, and the <dfn>dealer</dfn>, who handles the cards and
        runs the table, is glad to be asked.
      </p>
      <h3>No string bets</h3>
      <p>
        Move your chips in one motion, or say the amount first. If you put some out and go back for
        more, that is a <dfn>string bet</dfn>, and only the first lot counts. “I call, and raise
        you” is a call.
      </p>
      <h3>One large chip is a call</h3>
      <p>
        Facing a bet, a single chip put in without a word is a call, however large it is, and you
        get change. Say “raise” before it lands. If there is no bet yet, the chip bets its full
        value.
      </p>
      <h3>Spoken actions bind</h3>
      <p>
        Say “call”, “fold”, “raise” or “all in” on your turn and you have done it. If you name less
        than <See lesson="raising">the least raise</See> after saying “raise”, you must make it up.
        Tapping the table is a check.
      </p>
      <h3>Act in turn</h3>
      <p>
        Wait for the player on your right, even to fold: acting early tells the others something. An
        early action usually stands if nobody changes the bet before your turn comes.
      </p>
      <h3>Protect your cards</h3>
      <p>
        Keep them on the table, in sight, under a chip or your fingers. If the dealer sweeps them in
        with the folded cards, you have folded too. Hold on to a winner until the pot is pushed to
        you.
      </p>
      <h3>Cards speak</h3>
      <p>
        At showdown a hand is what the cards make, whatever anyone calls it. Turn both face up and
        let the dealer read them. Never throw a hand away on an opponent's word.
      </p>
      <h3>And good manners</h3>
      <p>
        Stack your bet in front of you, and do not toss it into the pot. Keep your largest chips in
        view. Do not talk about a hand while it is being played.
      </p>
      <Question ask="The bet is 10. Without a word you put in one chip worth 100. What have you done?">
        Called 10. The dealer gives you the rest back.
      </Question>
    </>
  );
}

export function Origin() {
  return (
    <>
      <p>
        Poker grew up along the Mississippi in the early 1800s. Nobody knows who first dealt it with
        two private cards and five shared ones, but Texas names the town of Robstown, early in the
        1900s, as the birthplace of Hold'em.
      </p>
      <p>
        Travelling Texan gamblers took the game to Las Vegas in the 1960s. The World Series of Poker
        began there in 1970, and soon chose its champion by no-limit Hold'em. Cameras that showed
        the hole cards, and play on the internet, made it the world's favourite poker. In 2003 an
        amateur, Chris Moneymaker, qualified online and won that title.
      </p>
      <p>
        Hidden cards made it a hard test for computers. Heads-up fixed-limit was all but solved in
        2015, and programs beat professionals at heads-up no-limit in 2017. In 2019 Pluribus, by
        Noam Brown and Tuomas Sandholm, did so at a table of six.{" "}
        <See lesson="ai">The opponents here</See> learnt much of their play from the published hands
        of that match.
      </p>
    </>
  );
}
