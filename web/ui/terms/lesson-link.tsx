import "./lesson-link.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../parts/icon";
import { type Slug, TITLES } from "./syllabus";

/** Words in a sentence that lead to a lesson. */
export function See({ lesson, children }: { lesson: Slug; children: ComponentChildren }) {
  return <a href={`#/learn/${lesson}`}>{children}</a>;
}

/** A thumb-sized way into a lesson, under a short explanation. */
export function LessonLink({ lesson }: { lesson: Slug }) {
  return (
    <a class="lesson-link" href={`#/learn/${lesson}`}>
      <Icon name="learn" />
      <span>{TITLES[lesson]}</span>
      <Icon name="right" />
    </a>
  );
}
