import "./learn-screen.css";

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { beforeLessons, routeId } from "../../app/route";
import type { Room } from "../../game/room";
import { startGuide } from "../../ui/guide/start";
import { Icon } from "../../ui/parts/icon";
import { TopBar } from "../../ui/shell/top-bar";
import { LessonLink } from "../../ui/terms/lesson-link";
import { SLUGS, TITLES } from "../../ui/terms/syllabus";
import { bookmark } from "./bookmark";
import { Contents } from "./contents";
import { TEXTS, type TextLesson } from "./texts";
import { WorkedExample } from "./worked-example";

const WAYS_BACK: Record<string, string> = { play: "the table", review: "the review" };

function Home({ room }: { room: Room }) {
  return (
    <div class="lessons-home">
      <h2>Learn Hold'em</h2>
      {routeId.value && <p role="alert">No lesson has that address. Choose one below.</p>}
      <p>
        Short lessons, an evening's reading in all. They start from the cards themselves, and the
        first seven are enough to sit down. At any table, tap a seat or the board to have it
        explained.
      </p>
      {/* biome-ignore lint/a11y/useValidAnchor: it does lead to the table */}
      <a class="quiet onward" href="#/play" onClick={() => void startGuide(room)}>
        Be guided through a hand
      </a>
      <Contents />
    </div>
  );
}

function Lesson({ slug }: { slug: TextLesson }) {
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

function Page({ slug, room }: { slug: TextLesson | undefined; room: Room }) {
  const [mark] = useState(bookmark);
  const page = useRef<HTMLElement>(null);
  // The link that led here is gone, so keys and screen readers go on from the title.
  useLayoutEffect(() => page.current?.querySelector("h2")?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    const main = page.current as HTMLElement;
    const answer = main.querySelector("details");
    if (answer) answer.open = mark.isAnswerOpen;
    main.scrollTop = mark.scrollTop;
    main.addEventListener("scroll", () => {
      mark.scrollTop = main.scrollTop;
    });
    answer?.addEventListener("toggle", () => {
      mark.isAnswerOpen = answer.open;
    });
  }, []);
  return (
    <main class="lessons" ref={page}>
      {slug ? <Lesson slug={slug} /> : <Home room={room} />}
    </main>
  );
}

export function LearnScreen({ room }: { room: Room }) {
  const slug = SLUGS.find((each) => each === routeId.value.toLowerCase());
  return (
    <>
      <TopBar />
      {slug === "example" ? (
        <WorkedExample pool={room.pool} />
      ) : (
        <Page key={slug} slug={slug} room={room} />
      )}
    </>
  );
}
