import { See } from "../../../ui/terms/lesson-link";
import examples from "../examples.json";
import { Baize, Facts, Held, Question, Showdown } from "../figures";

const { bets, sidePots } = examples;
const BLINDS = examples.blinds.join("/");

export function Structures() {
  const { noLimit, potLimit, fixedLimit, potRaise, limitTurn, straddled } = bets;
  return (
    <>
      <p>
        Hold'em comes in three games, with the same cards and order of play. Only the size of a bet
        differs: up to your stack in <dfn>no-limit</dfn>, up to the pot in <dfn>pot-limit</dfn>, and
        one fixed amount in <dfn>fixed-limit</dfn>. This is what the first player may raise to, at
        blinds of {BLINDS} with a stack of {noLimit.most}:
      </p>
      <Facts
        head={["Game", "Least", "Most"]}
        rows={[noLimit, potLimit, fixedLimit].map(({ situation, least, most }) => [
          situation,
          least,
          most,
        ])}
      />
      <h3>No-limit</h3>
      <p>
        Bet anything from <See lesson="raising">the least</See> up to your whole stack. Any hand can
        cost all your chips, so the size of a bet is a decision of its own.
      </p>
      <h3>Pot-limit</h3>
      <p>
        The most that you may bet is the pot. To find the largest raise, imagine that you call, then
        add the whole pot as it would then stand. {potRaise.situation}. Your call would make it{" "}
        {potRaise.potAfterCall}, so you may raise to {potRaise.call} + {potRaise.potAfterCall} ={" "}
        {potRaise.most}.
      </p>
      <h3>Fixed-limit</h3>
      <p>
        Every bet and raise is one fixed step: a big blind before the flop and on it, and twice
        that, here {limitTurn.most}, on the turn and river. A round stops at four bets, the{" "}
        <dfn>cap</dfn>, and before the flop the big blind is the first of them. There is no cap if
        only two were dealt in. Bets are small beside the pot, so calling is right far more often.
      </p>
      <h3>Antes and straddles</h3>
      <p>
        An <dfn>ante</dfn> is a small forced payment from everyone, or from the big blind for the
        whole table. It goes straight into the pot and does not count towards a call. With more to
        win, more hands are worth playing.
      </p>
      <p>
        A <dfn>straddle</dfn> is a third blind, of two big blinds, from the next player, who then
        acts last before the flop. {straddled.situation}, the least no-limit raise is to{" "}
        {straddled.least}.
      </p>
      <Question ask={`${bets.capped.situation} before the flop, at a table of six. May you raise?`}>
        No. With the big blind that is four bets, so you may only call or fold.
      </Question>
    </>
  );
}

export function Raising() {
  const { open, reraise, third, flop, short, quiz } = bets;
  const [, bigBlind] = examples.blinds;
  return (
    <>
      <p>
        A bet is at least one big blind.{" "}
        <b>A raise must add at least as much as the largest bet or raise of this round.</b> That is
        a <dfn>full raise</dfn>. It is the step that counts, not the total and not the blind.
      </p>
      <Facts
        head={[`At blinds of ${BLINDS}`, "The step", "Least raise"]}
        rows={[open, reraise, third, flop].map(({ situation, step, least }) => [
          situation,
          step,
          `to ${least}`,
        ])}
      />
      <p>
        {reraise.situation} adds {reraise.step} to the blind of {bigBlind}, so the next must add{" "}
        {reraise.step} again. Any whole number above that will do. Each new street starts afresh.
      </p>
      <h3>All in for less</h3>
      <p>
        Wherever you may raise, you may go all in, even if your stack is short of a full raise. But
        such a <dfn>short all-in</dfn> does not <dfn>reopen</dfn> the betting: once you have acted
        in a round, you may raise only if the bet has since grown by a full raise.
      </p>
      <p>
        {short.situation}. You may call the extra {short.call} or fold, and that is all. Several
        short all-ins can add up to a full raise. In fixed-limit, half a bet is enough to count as
        one.
      </p>
      <p>Nor may you raise when no opponent has chips left to answer with.</p>
      <Question ask={`${quiz.situation}. What is the least re-raise?`}>
        To {quiz.least}. The last raise added {quiz.step}, so you add {quiz.step} more.
      </Question>
    </>
  );
}

export function AllIns() {
  const { board, players, pots, returned } = sidePots;
  const nameOf = (player: number) => players[player]?.name;
  return (
    <>
      <p>
        Nobody can bet you out of a hand by having more chips. If you cannot match a bet, you may
        call with all that you have. You are then all in: you act no more, and you see the showdown.
      </p>
      <p>
        <b>From each opponent you can win only as much as you put in.</b> So between two players
        only the smaller stack matters. It is called the <dfn>effective stack</dfn>.
      </p>
      <h3>Side pots</h3>
      <p>
        What the others bet beyond a player's all-in goes into a <dfn>side pot</dfn>, which that
        player cannot win. The rest is the <dfn>main pot</dfn>. Here you go all in against two
        opponents, Pip and Toro.
      </p>
      <Baize>
        <Held cards={board}>Board</Held>
        {players.map(({ name, hole, stack, finishing }) => (
          <Held key={name} cards={hole}>
            {name}: all in for {stack}, ending with {finishing}
          </Held>
        ))}
      </Baize>
      <Facts
        head={["Pot", "Paid by", "Winner"]}
        rows={pots.map(({ amount, each, players, winner }, pot) => [
          `${pot ? "Side" : "Main"}, ${amount}`,
          `${players.map(nameOf).join(", ")}: ${each} each`,
          nameOf(winner),
        ])}
      />
      <p>
        Nobody could match Toro's last {returned}, so those chips go back. They are not winnings.
        You lost to the aces and still came out ahead, because each pot has its own showdown.
      </p>
      <h3>Split pots</h3>
      <p>
        Equal hands share a pot equally. A chip that will not divide goes to the first of the
        winners clockwise from the button. Here the board is the best five for both players.
      </p>
      <Showdown of="boardPlays" />
      <Question ask="You bet into a side pot and everyone with chips folds. Have you won it all?">
        Only the side pot. For the main pot you must still beat the player who is all in.
      </Question>
    </>
  );
}
