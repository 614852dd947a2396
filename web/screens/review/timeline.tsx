import "./timeline.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { characterOf, type Sitter } from "../../data/cast";
import { Face } from "../../ui/cast/sitter";
import { SolveProgress, type Solves } from "../../ui/coach/method";
import { GradeMark } from "../../ui/coach/verdict";
import { type CastAndUnits, moveName } from "../../ui/parts/figures";
import { capitalised } from "../../ui/parts/wording";
import type { Step } from "./steps";
import type { Verdicts } from "./use-verdicts";

interface Props extends CastAndUnits {
  steps: Step[];
  /** The steps that are decisions under review. */
  marked: number[];
  verdicts: Verdicts;
  solves: Solves;
  cursor: number;
  onMove: (cursor: number) => void;
}

export function stepName({ kind, frame }: Step): string {
  return capitalised(kind === "board" ? frame.street : kind);
}

export function Timeline(props: Props) {
  const { steps, marked, verdicts, solves, cursor, cast, units, onMove } = props;
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = strip.current as HTMLElement;
    if (list.contains(document.activeElement))
      list.querySelector<HTMLElement>("[aria-current=true]")?.focus({ preventScroll: true });
    const centre = () => {
      const { offsetLeft, offsetWidth } = list.children[cursor] as HTMLElement;
      list.scrollTo(offsetLeft + (offsetWidth - list.clientWidth) / 2, 0);
    };
    const sizes = new ResizeObserver(centre);
    sizes.observe(list);
    return () => sizes.disconnect();
  }, [cursor]);

  const buttons = steps.map((step, index) => {
    const shared = { "aria-current": index === cursor, onClick: () => onMove(index) };
    if (step.kind !== "move")
      return (
        <button key={index} type="button" class="street" {...shared}>
          {stepName(step)}
        </button>
      );
    const sitter = cast[step.move.player] as Sitter;
    const { value, error } = verdicts[step.at] ?? {};
    const label = [characterOf(sitter).name, moveName(step.move, units), value?.grade]
      .filter(Boolean)
      .join(", ");
    const solve = solves[step.at];
    const isMarked = marked.includes(index);
    return (
      <button
        key={index}
        type="button"
        class={isMarked ? "move marked" : "move"}
        data-kind={step.move.kind}
        aria-label={label}
        title={label}
        {...shared}
      >
        {isMarked && !error ? <GradeMark grade={value?.grade} /> : <Face sitter={sitter} />}
        {step.move.allIn ? "all in" : step.move.kind}
        {solve?.state === "running" && <SolveProgress share={solve.progress} />}
      </button>
    );
  });
  return (
    <ol class="timeline" ref={strip} aria-label="Timeline">
      {buttons.map((button, index) => (
        <li key={index}>{button}</li>
      ))}
    </ol>
  );
}
