import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NeedsWebAssembly } from "../../../workers/pool";
import { engineStatus } from "../../app/engine-status";
import type { Store } from "../../data/storage/store";
import { GradeMark } from "../../ui/coach/verdict";
import { BigButton } from "../../ui/dock/big-button";
import { Icon } from "../../ui/parts/icon";
import { useSingleTaps } from "../../ui/parts/use-single-taps";
import { Glossary } from "../../ui/terms/glossary";
import { PAGES, type Page } from "./exercises";
import { Progress } from "./progress";

export const NEEDS_PYTHON = "Training needs WebAssembly and Python, which are not running here.";

export function Frame({
  page,
  store,
  children,
}: {
  page: Page;
  store: Store;
  children: ComponentChildren;
}) {
  useSingleTaps();
  return (
    <main class="train" data-page={page}>
      <header>
        <a class="quiet" href="#/train">
          <Icon name="left" /> Train
        </a>
        <h1>{PAGES[page].title}</h1>
        {page !== "charts" && <Progress store={store} exercise={page} />}
      </header>
      {children}
      <Glossary />
    </main>
  );
}

interface ExerciseLayoutProps {
  /** What to do, above the stage, where even the smallest screen shows it. */
  instruction?: string | undefined;
  /** Cards or a grid. */
  stage: ComponentChildren;
  /** Words: beside the stage where there is room. */
  children: ComponentChildren;
  dock: ComponentChildren;
  /** Whether the words come before the stage on a phone. */
  wordsFirst?: boolean;
}

export function ExerciseLayout({
  instruction,
  stage,
  children,
  dock,
  wordsFirst,
}: ExerciseLayoutProps) {
  const parts = [
    <div key="stage" class="train-stage">
      {instruction && <h2>{instruction}</h2>}
      {stage}
    </div>,
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section key="words" class="train-words" aria-label="Notes" tabIndex={0}>
      {children}
    </section>,
  ];
  return (
    <>
      <div class="train-bench">{wordsFirst ? parts.reverse() : parts}</div>
      <section class="dock" aria-label="Your actions">
        {dock}
      </section>
    </>
  );
}

export function Waiting({
  error,
  otherwise,
  children,
}: {
  error?: Error | undefined;
  /** What is said once Python has started. */
  otherwise?: string;
  children?: ComponentChildren;
}) {
  const isStarting = engineStatus.value?.python === "loading";
  return (
    <div class="train-empty">
      <p role="status">
        {error instanceof NeedsWebAssembly
          ? NEEDS_PYTHON
          : error
            ? `This cannot be set: ${error.message}.`
            : isStarting
              ? "Python is starting up. This takes a few seconds, once a visit."
              : otherwise}
      </p>
      {children}
    </div>
  );
}

/** Scrolls itself into view, since on a phone it comes below the table. */
export function Feedback({ isRight, children }: { isRight: boolean; children: ComponentChildren }) {
  const heading = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="train-outcome" ref={heading} tabIndex={-1} data-right={isRight}>
      <GradeMark grade={isRight ? "best" : "mistake"} />
      <h2>{children}</h2>
    </div>
  );
}

/** One wide button, for what is not a poker move. */
export function Proceed({ label, onPress }: { label: string; onPress: (() => void) | undefined }) {
  return (
    <div class="buttons even">
      <BigButton slot="call" label={label} keys={["n"]} onPress={onPress} />
    </div>
  );
}
