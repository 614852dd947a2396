import "./learn-screen.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefer } from "../app/preferences";
import { beforeLessons, routeId } from "../app/route";
import { TopBar } from "../app/top-bar";
import { Icon } from "../parts/icon";
import type { Room } from "../table/room";
import { LessonLink } from "../terms/lesson-link";
import { SLUGS, type Slug, TITLES } from "../terms/syllabus";
import { Contents } from "./contents";
import { Actions, Hand, Rankings, WhoActsFirst } from "./lessons/basics";
import { AllIns, Raising, Structures } from "./lessons/betting";
import { Live, Origin } from "./lessons/card-room";
import { CheatSheet } from "./lessons/cheat-sheet";
import { Ai, Styles } from "./lessons/opponents";
import { Mistakes, Odds, Positions } from "./lessons/strategy";
import { WorkedExample } from "./worked-example";

type Read = Exclude<Slug, "example">;

const TEXTS: Record<Read, ComponentType> = {
  hand: Hand,
  actions: Actions,
  rankings: Rankings,
  order: WhoActsFirst,
  structures: Structures,
  raising: Raising,
  "all-ins": AllIns,
  positions: Positions,
  odds: Odds,
  styles: Styles,
  mistakes: Mistakes,
  ai: Ai,
  live: Live,
  origin: Origin,
  "cheat-sheet": CheatSheet,
};
const WAYS_BACK: Record<string, string> = { play: "the table", review: "the review" };

function Home() {
  return (
    <div class="lessons-home">
      <h2>Learn Hold'em</h2>
      {routeId.value && <p role="alert">No lesson has that address. Choose one below.</p>}
      <p>
        Short lessons, an evening's reading in all. The first five are enough to sit down. At any
        table, tap a seat or the board to have it explained.
      </p>
      {/* biome-ignore lint/a11y/useValidAnchor: it does lead to the table */}
      <a class="quiet onward" href="#/play" onClick={() => prefer("guide", "on")}>
        Be guided through a hand
      </a>
      <Contents />
    </div>
  );
}

function Lesson({ slug }: { slug: Read }) {
  const Text = TEXTS[slug];
  const next = SLUGS[SLUGS.indexOf(slug) + 1];
  const wayBack = WAYS_BACK[beforeLessons.value.split("/")[1] ?? ""];
  return (
    <>
      <Contents current={slug} />
      <article class="lesson">
        <nav aria-label="Leave this lesson">
          <a class="quiet" href="#/learn">
            <Icon name="left" />
            All lessons
          </a>
          {wayBack && (
            <a class="quiet" href={beforeLessons.value}>
              Back to {wayBack}
            </a>
          )}
        </nav>
        <h2 tabIndex={-1}>{TITLES[slug]}</h2>
        <Text />
        {next && (
          <footer>
            <small>Next</small>
            <LessonLink lesson={next} />
          </footer>
        )}
      </article>
    </>
  );
}

function Page({ slug }: { slug: Read | undefined }) {
  const page = useRef<HTMLElement>(null);
  // The link that led here is gone, so keys and screen readers go on from the title.
  useLayoutEffect(() => page.current?.querySelector("h2")?.focus({ preventScroll: true }), []);
  return (
    <main class="lessons" ref={page}>
      {slug ? <Lesson slug={slug} /> : <Home />}
    </main>
  );
}

export function LearnScreen({ room }: { room: Room }) {
  const slug = SLUGS.find((each) => each === routeId.value.toLowerCase());
  return (
    <>
      <TopBar />
      {slug === "example" ? <WorkedExample pool={room.pool} /> : <Page key={slug} slug={slug} />}
    </>
  );
}
