/** The pictures and tables of the lessons. Their numbers are in examples.json. */

import "./figures.css";
import type { ComponentChildren } from "preact";
import { CardFace } from "../../ui/parts/card";
import { ColumnHeads } from "../../ui/parts/column-heads";
import { SUITED } from "../../ui/parts/deck";
import examples from "./examples.json";

export function Cards({ of, winning }: { of: string; winning?: string | undefined }) {
  return (
    <span class="card-row">
      {of.split(" ").map((card) => (
        <CardFace key={card} card={card} winning={winning?.split(" ")} />
      ))}
    </span>
  );
}

/** A strip of felt that holds rows of cards. */
export function Baize({ children }: { children: ComponentChildren }) {
  return <figure class="baize">{children}</figure>;
}

/** One suit, from the highest rank to the lowest. */
export function Ranks() {
  return (
    <span class="ranks">
      {SUITED[0]?.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </span>
  );
}

interface HeldProps {
  cards: string;
  board?: string;
  winning?: string;
  children: ComponentChildren;
}

export function Held(props: HeldProps) {
  return (
    <p>
      <Cards of={props.cards} winning={props.winning} />
      {props.board && <Cards of={props.board} />}
      <span>{props.children}</span>
    </p>
  );
}

/** With `isAsked`, it does not give the result away. */
export function Showdown(props: { of: keyof typeof examples.showdowns; isAsked?: boolean }) {
  const { board, hands, five } = examples.showdowns[props.of];
  const winning = props.isAsked ? undefined : five;
  const result = hands.every(({ wins }) => wins) ? "Splits" : "Wins";
  return (
    <Baize>
      <Held cards={board} winning={winning}>
        Board
      </Held>
      {hands.map(({ hole, name, wins }, player) => (
        <Held key={hole} cards={hole} winning={winning}>
          {winning && wins && <b>{result}</b>}
          {winning ? name : ["You", "Your opponent"][player]}
        </Held>
      ))}
    </Baize>
  );
}

/** The first cell of each row is its heading. */
export function Facts({ head, rows }: { head: string[]; rows: ComponentChildren[][] }) {
  return (
    <table class="lesson-facts">
      <ColumnHeads titles={head} />
      <tbody>
        {rows.map(([title, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{title}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Question({ ask, children }: { ask: string; children: ComponentChildren }) {
  return (
    <details class="self-test">
      <summary>
        <b>Test yourself.</b> {ask}
      </summary>
      <p class="answer">{children}</p>
    </details>
  );
}

export function Order({ of }: { of: keyof typeof examples.orders }) {
  const { preflop, later } = examples.orders[of];
  return (
    <Facts
      head={["Round", "First to last"]}
      rows={[
        ["Preflop", preflop.join(" › ")],
        ["Later", later.join(" › ")],
      ]}
    />
  );
}

export function Prices() {
  const rows = examples.prices.bets.map(({ size, percent }) => [size, `${percent}%`]);
  return <Facts head={["Facing a bet of", "You must win"]} rows={rows} />;
}

export function Draws({ isPictured = false }) {
  const rows = examples.draws.map(({ draw, hole, board, outs, next, both }) => [
    <>
      {draw}
      {isPictured && (
        <span class="drawn">
          <Cards of={hole} />
          <Cards of={board} />
        </span>
      )}
    </>,
    outs,
    `${next}%`,
    `${both}%`,
  ]);
  return <Facts head={["On the flop", "Outs", "By the turn", "By the river"]} rows={rows} />;
}

export function Opening() {
  const rows = examples.opening.map(({ position, percent }) => [position, `about ${percent}%`]);
  return <Facts head={["First in, from", "Hands to raise"]} rows={rows} />;
}
