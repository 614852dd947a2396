import type { ComponentChildren } from "preact";
import { engineStatus } from "../../app/engine-status";
import type { Store } from "../../data/storage/store";
import { BacklogStatus } from "../../ui/hands/backlog-status";
import { Icon } from "../../ui/parts/icon";
import { TopBar } from "../../ui/shell/top-bar";
import { addressOf, type Heading, PAGES, type Page } from "./exercises";
import { NEEDS_PYTHON } from "./frame";
import { Progress } from "./progress";
import { useAgenda } from "./use-agenda";

interface TileProps extends Heading {
  href: string;
  children?: ComponentChildren;
}

function Tile({ href, icon, title, blurb, children }: TileProps) {
  return (
    <a href={href}>
      <Icon name={icon} />
      <b>{title}</b>
      <span>{blurb}</span>
      {children}
    </a>
  );
}

export function Home({ store }: { store: Store }) {
  const { agenda } = useAgenda(store);
  const counts = { due: agenda?.due.length, new: agenda?.fresh.length };
  const waiting = Object.entries(counts).flatMap(([kind, count]) =>
    count ? `${count} ${kind}` : [],
  );
  const tile = (page: Page) => (
    <Tile key={page} href={addressOf(page)} {...PAGES[page]}>
      {page === "puzzles" && <em>{waiting.join(", ")}</em>}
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
        {tile("my-ranges")}
        <Tile
          href="#/spot"
          icon="settings"
          title="Set up a spot"
          blurb="Choose the cards and the action, then play it again and again."
        />
        <BacklogStatus />
        <h2>Before the flop</h2>
        {tile("charts")}
        {tile("drill")}
        {tile("bubble")}
        <h2>After the flop</h2>
        {tile("postflop")}
        {tile("ranges")}
        <Tile
          href="#/solve"
          icon="solve"
          title="Solve"
          blurb="Walk through the solver’s answer to any flop, turn or river."
        />
        <h2>First steps</h2>
        {(["showdown", "outs", "price"] as const).map(tile)}
      </main>
    </>
  );
}
