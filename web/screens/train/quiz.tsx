/** What the three quizzes share. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Card, Deal } from "../../../workers/protocol";
import { CardFace } from "../../ui/parts/card";
import { handName } from "../../ui/parts/hand-names";
import { capitalised } from "../../ui/parts/wording";
import type { TrainingContext } from "./exercises";
import { Waiting } from "./frame";
import { record } from "./progress";
import { type Asks, type Question, useQuestions } from "./questions";

type Kind = "showdown" | "outs" | "price";

export interface RoundProps<K extends Kind> {
  question: Question<K>;
  onAnswer: (isRight: boolean) => void;
  onNext: () => void;
}

export function quizPage<K extends Kind>(kind: K, Round: ComponentType<RoundProps<K>>) {
  return function QuizPage({ pool, store }: TrainingContext) {
    const { current, error, next } = useQuestions(pool, kind, {} as Asks<K>);
    if (!current) return <Waiting error={error} />;
    const onAnswer = (isRight: boolean) => record(store, kind, Number(isRight));
    return (
      <Round key={current.key} question={current.question} onAnswer={onAnswer} onNext={next} />
    );
  };
}

interface Props {
  deal: Deal;
  hasNames: boolean;
  draw?: (card: Card) => ComponentChildren;
}

/** Both hands face up, with the board between them. */
export function FaceUp({ deal: { holes, board, hands }, hasNames, draw }: Props) {
  const rows = [
    { title: "Opponent", cards: holes[1], hand: hands[1] },
    { title: "Board", cards: board, hand: null },
    { title: "You", cards: holes[0], hand: hands[0] },
  ];
  return (
    <div class="train-deal">
      {rows.map(({ title, cards, hand }) => (
        <section key={title} aria-label={title}>
          {hand && (
            <p>
              <b>{title}</b> {hasNames && capitalised(handName(hand))}
            </p>
          )}
          {cards.map((card) => draw?.(card) ?? <CardFace key={card} card={card} />)}
        </section>
      ))}
    </div>
  );
}

export function CardRow({ cards, children }: { cards: Card[]; children: ComponentChildren }) {
  return (
    <div class="train-cards">
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
      <span>{children}</span>
    </div>
  );
}
