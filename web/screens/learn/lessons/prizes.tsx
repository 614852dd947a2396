import { See } from "../../../ui/terms/lesson-link";
import examples from "../examples.json";
import { Facts, Question } from "../figures";

export function Prizes() {
  const { places, stacks, points, call, seats } = examples.prizes;
  return (
    <>
      <p>
        In a <dfn>tournament</dfn> you play until your chips are gone, and the last few players win
        prizes. Whoever takes every chip gets only the first prize. So twice the chips are worth
        less than twice as much.
      </p>
      <h3>What a stack is worth</h3>
      <p>
        The <dfn>independent chip model</dfn> gives first place to each player as often as their
        share of the chips, then second place among the rest in the same way, and so on. With prizes
        of {places.join(", ")} points:
      </p>
      <Facts
        head={["Chips", "Average prize"]}
        rows={stacks.map((stack, at) => [stack.toLocaleString("en"), points[at]])}
      />
      <h3>Calls get dearer</h3>
      <p>
        Here the next player out wins nothing. That moment is the <dfn>bubble</dfn>. Say that the
        largest stack goes all in, and you have the second largest. A fold keeps about {call.now}{" "}
        points. Winning lifts you to {call.winning}, and losing leaves you with none. You need{" "}
        {call.needs}% equity, where <See lesson="odds">the price</See> in chips is about 50%.
      </p>
      <h3>Who can hurt whom</h3>
      <p>
        A large stack can go all in with very many hands, since the others cannot afford to call. A
        middle stack should keep out of its way while a smaller one is nearly out. The smallest has
        least to lose, and plays nearly as it would for chips. With one prize, or two players left,
        only chips count.
      </p>
      <p>
        The model knows nothing of skill, or of whose blinds come next. Try it in{" "}
        <a href="#/train/bubble">the bubble drill</a>.
      </p>
      <Question ask="Four players are left, and three win equal prizes. One has a single big blind. The largest stack goes all in with any two cards, and you have ace-king and 20 big blinds. Call?">
        No. You would win {seats.aceKing}% of the time, but you need {seats.needs}%, because folding
        nearly always wins a prize, and more chips cannot win a better one. Even aces fold.
      </Question>
    </>
  );
}
