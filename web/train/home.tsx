import type { ComponentChildren } from "preact";
import { engineStatus } from "../app/engine-status";
import { TopBar } from "../app/top-bar";
import { BacklogStatus } from "../history/backlog-status";
import type { Store } from "../storage/store";
import { addressOf, PAGES, type Page } from "./exercises";
import { NEEDS_PYTHON } from "./frame";
import { Progress } from "./progress";
import { useAgenda } from "./use-agenda";

function Tile({
  href,
  title,
  blurb,
  children,
}: {
  href: string;
  title: string;
  blurb: string;
  children?: ComponentChildren;
}) {
  return (
    <a href={href}>
      <b>{title}</b>
      <span>{blurb}</span>
      {children}
    </a>
  );
}

export function Home({ store }: { store: Store }) {
  const { agenda } = useAgenda(store);
  const waiting = agenda && agenda.due.length + agenda.fresh.length > 0 && (
    <em>
      {agenda.due.length} due, {agenda.fresh.length} new
    </em>
  );
  const tile = (page: Page) => (
    <Tile key={page} href={addressOf(page)} {...PAGES[page]}>
      {page === "puzzles" && waiting}
      {page !== "charts" && <Progress store={store} exercise={page} />}
    </Tile>
  );
  return (
    <>
      <TopBar />
      <main class="train-home">
        {engineStatus.value?.python === "unavailable" && (
          <p class="warning">
            {NEEDS_PYTHON} The <a href="#/learn">lessons</a> work without.
          </p>
        )}
        <h2>Your own game</h2>
        {tile("puzzles")}
        {tile("ranges")}
        <Tile
          href="#/spot"
          title="Set up a spot"
          blurb="Choose the cards and the action, then play it again and again."
        />
        <BacklogStatus />
        <h2>Before the flop</h2>
        {tile("charts")}
        {tile("drill")}
        <h2>First steps</h2>
        {(["showdown", "outs", "price"] as const).map(tile)}
      </main>
    </>
  );
}
