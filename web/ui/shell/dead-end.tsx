import "./dead-end.css";
import type { ComponentChildren } from "preact";
import { TopBar } from "./top-bar";

interface Props {
  title: string;
  advice: string;
  /** Another way on. */
  children?: ComponentChildren;
}

/** A whole screen that says why it has nothing to show. */
export function DeadEnd({ title, advice, children }: Props) {
  return (
    <>
      <TopBar />
      <main class="dead-end">
        <h2>{title}</h2>
        <p>{advice}</p>
        <p>
          <a class="quiet filled" href="#/play">
            Back to the table
          </a>{" "}
          {children}
        </p>
      </main>
    </>
  );
}
