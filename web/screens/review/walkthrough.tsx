import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pool } from "../../../workers/pool";
import { closeSubscreen, openSubscreen, replaceAddress, routeQuery } from "../../app/route";
import { isTournamentHand } from "../../data/finished-hand";
import type { Store } from "../../data/storage/store";
import { bySeat } from "../../game/seating";
import { plainText } from "../../ui/coach/sentence";
import { Felt } from "../../ui/felt/felt";
import type { Units } from "../../ui/parts/amounts";
import { Icon, type IconName } from "../../ui/parts/icon";
import { useKeys } from "../../ui/parts/keys";
import { sentences } from "../../ui/parts/wording";
import { endAttempts } from "../../ui/retry/attempts";
import { Retry } from "../../ui/retry/retry";
import { TopBar } from "../../ui/shell/top-bar";
import { Glossary } from "../../ui/terms/glossary";
import { ShareSheet } from "../../ui/transfer/share-sheet";
import { Commentary, describeStep } from "./commentary";
import { atOf, parsePlace, placeAddress } from "./place";
import { sharedAddress } from "./shared-hand";
import { revealed, type Step } from "./steps";
import type { Study } from "./study";
import { Timeline } from "./timeline";
import { useSolves } from "./use-solves";
import { useVerdicts, withSolved, worstOf } from "./use-verdicts";

/** How long the review waits to learn which decision is worst. After that it never moves itself. */
const OPENING_WAIT_MS = 700;

interface Props {
  pool: Pool;
  /** Null for a shared hand, of which nothing is kept. */
  store: Store | null;
  study: Study;
  units: Units;
  star: ComponentChildren;
  heroPicker: ComponentChildren;
  handTools: ComponentChildren;
  wayOn: ComponentChildren;
}

interface StepperProps {
  icon: IconName;
  label: string;
  shortcut: string;
  onPress: (() => void) | undefined;
}

function Stepper({ icon, label, shortcut, onPress }: StepperProps) {
  useKeys({ [shortcut]: onPress });
  return (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      title={label}
      disabled={!onPress}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}

/** On a phone the whole page scrolls, and the smallest has no room for both table and verdict. */
function showFromTheTop(page: HTMLElement | null): void {
  for (const pane of page?.querySelectorAll(".reading, .commentary") ?? []) pane.scrollTo(0, 0);
  page?.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
}

export function Walkthrough({
  pool,
  store,
  study,
  units,
  star,
  heroPicker,
  handTools,
  wayOn,
}: Props) {
  const { hand, hero, reads, steps, decisions, cast, seating, view } = study;
  const place = parsePlace(routeQuery.value);
  const quick = useVerdicts(pool, study, place.at);
  const [solved, setSolved] = useState(study.solved);
  const verdicts = withSolved(decisions, quick, solved);
  const [opened, setOpened] = useState<number | null>(null);
  const [hasWaited, setWaited] = useState(false);
  const [isRevealed, setRevealed] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const page = useRef<HTMLElement>(null);

  const stepAt = (at: number) => steps.findIndex((step) => step.kind === "move" && step.at === at);
  const marked = decisions.map(({ at }) => stepAt(at));
  const named = steps.findIndex((step) => atOf(step) === place.at);
  const worst = worstOf(decisions, verdicts);
  const opening = worst === undefined ? (marked[0] ?? 0) : stepAt(worst);
  const isOpen = named >= 0 || hasWaited || decisions.every(({ at }) => verdicts[at]);
  const cursor = named >= 0 ? named : (opened ?? (isOpen ? opening : (marked[0] ?? 0)));
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), OPENING_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => {
    if (isOpen) setOpened((before) => before ?? opening);
  }, [isOpen, opening]);
  useLayoutEffect(() => showFromTheTop(page.current), [cursor]);

  const step = steps[cursor] as Step;
  const decision = decisions[marked.indexOf(cursor)];
  const review = decision && verdicts[decision.at]?.value;
  const retried = place.isRetry && named >= 0 ? decision : undefined;
  const here = { as: hand.you === null ? hero : null, at: atOf(step) };
  const solves = useSolves({
    pool,
    store,
    study,
    quick,
    solved,
    inView: decision,
    isPaused: retried !== undefined,
    onSolved: (reviews) => setSolved((before) => ({ ...before, ...reviews })),
  });
  const moveTo = (index: number) =>
    replaceAddress(placeAddress({ ...here, at: atOf(steps[index] as Step) }));
  const goTo = (index: number | undefined) =>
    index !== undefined && steps[index] ? () => moveTo(index) : undefined;
  const retry =
    decision &&
    (() => {
      endAttempts();
      moveTo(cursor);
      openSubscreen(placeAddress({ ...here, isRetry: true }));
    });
  const reveal = () => setRevealed(!isRevealed);
  useKeys(
    retried
      ? {}
      : {
          home: goTo(0),
          end: goTo(steps.length - 1),
          a: reveal,
          r: retry,
          l: () => setSharing(true),
        },
  );

  if (retried && hero !== null)
    return (
      <Retry
        pool={pool}
        scenario={{ ...retried, hero, cast, reads, difficulty: hand.table?.difficulty }}
        from="Review"
        units={units}
        onLeave={() => closeSubscreen(placeAddress(here))}
      />
    );
  const caveats = sentences(
    !store && "A shared hand. It is not part of your history or statistics.",
    Boolean(hand.source?.isDoubleBoard) &&
      "It was played on two boards, so the coach cannot judge it. The first is shown.",
    isTournamentHand(hand) &&
      !hand.record.setup.prizes &&
      "A tournament hand with no prizes on record: the review counts chips.",
  );
  const frame = isRevealed ? revealed(step.frame, hand) : step.frame;
  return (
    <main class="walkthrough" ref={page}>
      <TopBar>
        <button
          type="button"
          class="quiet reveal"
          aria-label="Reveal all cards"
          aria-pressed={isRevealed}
          title="Reveal all cards (key A)"
          onClick={reveal}
        >
          <Icon name="eye" />
          <span class="when-roomy">Reveal all cards</span>
        </button>
        {star}
        <button
          type="button"
          class="quiet"
          aria-label="Share this hand"
          title="Share this hand (key L)"
          onClick={() => setSharing(true)}
        >
          <Icon name="link" />
        </button>
      </TopBar>
      <div class="reading">
        <Felt
          cast={bySeat(cast, seating)}
          picture={{ frame, seating, positions: view.positions }}
          units={units}
        />
        <Timeline
          steps={steps}
          marked={marked}
          verdicts={verdicts}
          solves={solves}
          cursor={cursor}
          cast={cast}
          units={units}
          onMove={moveTo}
        />
        <section class="commentary" aria-label="Commentary">
          {caveats && <p class="note caveats">{caveats}</p>}
          {heroPicker}
          <Commentary
            key={cursor}
            pool={pool}
            study={study}
            step={step}
            verdicts={isOpen || opened !== null ? verdicts : {}}
            solves={solves}
            units={units}
            onPick={(at) => moveTo(stepAt(at))}
          />
          {handTools}
        </section>
      </div>
      <nav class="steppers" aria-label="Review">
        {wayOn}
        <Stepper
          icon="first"
          label="Previous decision"
          shortcut=","
          onPress={goTo(marked.filter((index) => index < cursor).at(-1))}
        />
        <Stepper
          icon="left"
          label="Previous step"
          shortcut="arrowleft"
          onPress={goTo(cursor - 1)}
        />
        <Stepper icon="right" label="Next step" shortcut="arrowright" onPress={goTo(cursor + 1)} />
        <Stepper
          icon="last"
          label="Next decision"
          shortcut="."
          onPress={goTo(marked.find((index) => index > cursor))}
        />
        <button
          type="button"
          class="quiet filled"
          title="Play on from this decision (key R)"
          disabled={!retry}
          onClick={retry}
        >
          Retry
        </button>
      </nav>
      {isSharing && (
        <ShareSheet
          title="Share this hand"
          contents="Whoever opens it gets this review at this step, with all known cards, but no real player’s name."
          address={() => sharedAddress(hand, here)}
          onClose={() => setSharing(false)}
        />
      )}
      <p class="unseen" role="status">
        {decision
          ? review && plainText(review.sentence, { cast, units })
          : describeStep(step, study, units)}
      </p>
      <Glossary />
    </main>
  );
}
