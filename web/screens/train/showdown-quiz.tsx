import { useState } from "preact/hooks";
import type { Card, Showdown } from "../../../workers/protocol";
import { BigButton } from "../../ui/dock/big-button";
import { CardFace } from "../../ui/parts/card";
import { handName } from "../../ui/parts/hand-names";
import { capitalised } from "../../ui/parts/wording";
import { ExerciseLayout, Feedback, Proceed } from "./frame";
import { CardRow, FaceUp, quizPage, type RoundProps } from "./quiz";

const GUESSES = [
  { label: "You", key: "y", slot: "call", winners: "0", result: "You win" },
  { label: "Split", key: "s", slot: "fold", winners: "0,1", result: "The pot is split" },
  { label: "Opponent", key: "o", slot: "raise", winners: "1", result: "The opponent wins" },
] as const;

function Explanation({ question: { best, hands, winners, winningHand } }: { question: Showdown }) {
  return (
    <>
      {([0, 1] as const).map((player) => (
        <CardRow key={player} cards={best[player]}>
          <b>{player ? "Opponent" : "You"}</b>{" "}
          {capitalised(handName(winners.includes(player) ? winningHand : hands[player]))}
        </CardRow>
      ))}
      <p class="aside">
        Only each player's best five cards count, and suits never break a tie. See{" "}
        <a href="#/learn/rankings">how hands rank</a>.
      </p>
    </>
  );
}

function Round({ question, onAnswer, onNext }: RoundProps<"showdown">) {
  const { holes, board, winners, best, fives } = question;
  const [step, setStep] = useState<"winner" | "five" | "wrong winner" | "wrong five" | "right">(
    "winner",
  );
  const [picked, setPicked] = useState<Card[]>([]);
  const truth = GUESSES.find((each) => each.winners === winners.join());
  const [winner = 0] = winners;
  const size = best[winner].length;
  const finish = (ending: typeof step) => {
    setStep(ending);
    onAnswer(ending === "right");
  };

  if (step === "winner")
    return (
      <ExerciseLayout
        stage={<FaceUp deal={question} hasNames={false} />}
        dock={
          <div class="buttons even">
            {GUESSES.map((guess) => (
              <BigButton
                key={guess.key}
                slot={guess.slot}
                label={guess.label}
                keys={[guess.key]}
                onPress={() => (guess === truth ? setStep("five") : finish("wrong winner"))}
              />
            ))}
          </div>
        }
      >
        <h2>Who wins this showdown?</h2>
      </ExerciseLayout>
    );

  if (step === "five") {
    const toggle = (card: Card) =>
      setPicked(picked.includes(card) ? picked.filter((each) => each !== card) : [...picked, card]);
    const draw = (card: Card) =>
      [...holes[winner], ...board].includes(card) ? (
        <button
          key={card}
          type="button"
          aria-pressed={picked.includes(card)}
          onClick={() => toggle(card)}
        >
          <CardFace card={card} />
        </button>
      ) : (
        <CardFace key={card} card={card} winning={board} />
      );
    const isRight = fives.some((five) => five.every((card) => picked.includes(card)));
    const isWhole = picked.length === size;
    return (
      <ExerciseLayout
        stage={<FaceUp deal={question} hasNames={false} draw={draw} />}
        dock={
          <Proceed
            label={isWhole ? "These five" : `${picked.length} of ${size} chosen`}
            onPress={isWhole ? () => finish(isRight ? "right" : "wrong five") : undefined}
          />
        }
      >
        <h2 aria-live="polite">
          Yes. {truth?.result}. Now choose {winner ? "their" : "your"} best five cards.
        </h2>
      </ExerciseLayout>
    );
  }

  const winning = step === "right" ? picked : best[winner];
  const draw = (card: Card) => <CardFace key={card} card={card} winning={winning} />;
  const headings = {
    right: `Right. ${truth?.result}`,
    "wrong winner": `No. ${truth?.result}`,
    "wrong five": "The right result, but not those five",
  };
  return (
    <ExerciseLayout
      stage={<FaceUp deal={question} hasNames draw={draw} />}
      dock={<Proceed label="Next" onPress={onNext} />}
    >
      <Feedback isRight={step === "right"}>{headings[step]}</Feedback>
      <Explanation question={question} />
    </ExerciseLayout>
  );
}

export const ShowdownQuiz = quizPage("showdown", Round);
