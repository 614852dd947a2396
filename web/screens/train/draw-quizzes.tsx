/** Counting outs, and calling at a price. */

import { useState } from "preact/hooks";
import type { Draw } from "../../../workers/protocol";
import { EquityBar } from "../../ui/coach/equity-bar";
import { BigButton, pressOnce } from "../../ui/dock/big-button";
import { FULL_BOARD } from "../../ui/parts/deck";
import { percent, tenths } from "../../ui/parts/figures";
import { handName } from "../../ui/parts/hand-names";
import { capitalised, counted } from "../../ui/parts/wording";
import { Term } from "../../ui/terms/glossary";
import { ExerciseLayout, Feedback, Proceed } from "./frame";
import { CardRow, FaceUp, quizPage, type RoundProps } from "./quiz";

/** The lesson's rule of thumb, for each card to come. */
const EQUITY_PER_OUT = 0.02;

function ByHand({ cards, prefix = "" }: { cards: Draw["outs"]; prefix?: string }) {
  return (
    <>
      {[...new Set(cards.map(({ hand }) => handName(hand)))].map((name) => (
        <CardRow
          key={name}
          cards={cards.filter(({ hand }) => handName(hand) === name).map(({ card }) => card)}
        >
          {prefix ? prefix + name : capitalised(name)}
        </CardRow>
      ))}
    </>
  );
}

function Outs({ draw: { outs, dirty } }: { draw: Draw }) {
  return (
    <>
      <ByHand cards={outs} />
      {dirty.length > 0 && <b>These improve you, and still lose:</b>}
      <ByHand cards={dirty} prefix="Opponent: " />
    </>
  );
}

function OutsRound({ question, onAnswer, onNext }: RoundProps<"outs">) {
  const { outs, unseen, mostOuts } = question;
  const [guess, setGuess] = useState<number | null>(null);
  const answer = (count: number) => {
    setGuess(count);
    onAnswer(count === outs.length);
  };
  const stage = <FaceUp deal={question} hasNames />;
  if (guess === null)
    return (
      <ExerciseLayout
        stage={stage}
        dock={
          <div class="train-pad">
            {Array.from({ length: mostOuts }, (_, at) => at + 1).map((count) => (
              <button
                key={count}
                type="button"
                class="quiet filled"
                onClick={(event) => pressOnce(event, () => answer(count))}
              >
                {count}
              </button>
            ))}
          </div>
        }
      >
        <h2>How many next cards put you ahead?</h2>
      </ExerciseLayout>
    );
  return (
    <ExerciseLayout stage={stage} dock={<Proceed label="Next" onPress={onNext} />}>
      <Feedback isRight={guess === outs.length}>
        {guess === outs.length
          ? `Right: ${counted(guess, "out")}`
          : `${counted(outs.length, "out")}, not ${guess}`}
      </Feedback>
      <Outs draw={question} />
      <p class="aside">
        {outs.length} of the {unseen} unseen cards is {percent(outs.length / unseen)}. See{" "}
        <a href="#/learn/odds">pot odds and outs</a>.
      </p>
    </ExerciseLayout>
  );
}

function PriceRound({ question, onAnswer, onNext }: RoundProps<"price">) {
  const { board, outs, pot, call, price, equity, gain } = question;
  const [hasCalled, setCalled] = useState<boolean | null>(null);
  const isWorthIt = gain > 0;
  const answer = (calls: boolean) => {
    setCalled(calls);
    onAnswer(calls === isWorthIt);
  };
  const toCome = counted(FULL_BOARD - board.length, "card");
  const estimate = EQUITY_PER_OUT * outs.length * (FULL_BOARD - board.length);
  const stage = <FaceUp deal={question} hasNames />;
  if (hasCalled === null)
    return (
      <ExerciseLayout
        stage={stage}
        dock={
          <div class="buttons even">
            <BigButton slot="fold" label="Fold" keys={["f"]} onPress={() => answer(false)} />
            <BigButton
              slot="call"
              label={`Call ${call}`}
              keys={["c"]}
              onPress={() => answer(true)}
            />
          </div>
        }
      >
        <h2>
          The opponent goes all in for {call}, which makes the pot {pot}.
        </h2>
        <p>With {toCome} to come, is a call worth its price?</p>
      </ExerciseLayout>
    );
  return (
    <ExerciseLayout stage={stage} dock={<Proceed label="Next" onPress={onNext} />}>
      <Feedback isRight={hasCalled === isWorthIt}>
        {hasCalled === isWorthIt ? "Right" : "No"}. A call {isWorthIt ? "wins" : "loses"}{" "}
        {tenths(gain)} chips on average
      </Feedback>
      <EquityBar odds={{ equity, price, equityStderr: 0 }} />
      <p>
        You pay {call} for a pot of {pot + call}, so you need {percent(price)}. With {outs.length}{" "}
        <Term of="outs" /> and {toCome} to come, counting gives about {percent(estimate)}. Your
        exact share is {percent(equity)}.
      </p>
      <Outs draw={question} />
    </ExerciseLayout>
  );
}

export const OutsQuiz = quizPage("outs", OutsRound);
export const PriceQuiz = quizPage("price", PriceRound);
