import { batch, signal } from "@preact/signals";
import { describeDevice, isSmall } from "../../../../workers/capacity";
import type { Pool, Priority } from "../../../../workers/pool";
import type {
  Action,
  DecisionReview,
  DecisionToReview,
  Frame,
  Move,
  Pairing,
  PostflopRound,
  Turn,
} from "../../../../workers/protocol";
import { preferences } from "../../../app/preferences";
import { pauseBefore } from "../../../game/pace";
import { type Brief, characterFor, dealJob, readsFor } from "./brief";

const HANDS_AHEAD = 3;
/** The trainer has one opponent, and less to follow than a table. */
const PACE = 0.5;

/** A decision, with the verdict on each of its actions on the way. */
interface Question {
  round: PostflopRound;
  verdicts: Promise<DecisionReview[]>;
}

interface Dealt extends Question {
  pairing: Pairing;
  seed: number;
}

export interface Remark {
  move: Move;
  question: DecisionToReview;
  /** Undefined while it is judged. */
  review?: DecisionReview;
  error?: Error;
}

export interface Scene {
  pairing: Pairing;
  round: PostflopRound;
  frame: Frame;
}

export interface TrainerContext {
  pool: Pick<Pool, "ask" | "run">;
  seedFor: (hand: number) => number;
  onGraded: (scene: Scene, action: Action, review: DecisionReview) => void;
}

/** Deals hands ahead, plays them on, and has every action judged before you choose one. */
export class Trainer {
  readonly scene = signal<Scene | null>(null);
  readonly isBusy = signal(true);
  readonly error = signal<Error | null>(null);
  /** Of the present hand, the latest first. */
  readonly remarks = signal<Remark[]>([]);
  /** How many trivial moves were made for you in it. */
  readonly skipped = signal(0);
  private readonly closed = new AbortController();
  private hand = new AbortController();
  private readonly ahead: Promise<Dealt>[] = [];
  private dealt = 0;
  private present: Dealt | null = null;

  constructor(
    private readonly brief: Brief,
    private readonly context: TrainerContext,
  ) {
    this.nextHand();
  }

  nextHand(): void {
    this.hand.abort();
    this.hand = new AbortController();
    const next = this.ahead.shift() ?? this.deal("verdict");
    void this.run(async (signal) => {
      const dealt = await next;
      signal.throwIfAborted();
      batch(() => {
        this.remarks.value = [];
        this.skipped.value = 0;
        this.show(dealt, dealt.round.view.frames.at(-1) as Frame);
      });
      while (this.ahead.length < HANDS_AHEAD) this.ahead.push(this.deal("review"));
    });
  }

  act(place: number): void {
    const [before, scene, { pool }] = [this.present, this.scene.value, this.context];
    const action = before?.round.actions[place];
    if (!before || !scene || !action || this.isBusy.value) return;
    void this.judge(before, scene, place);
    void this.run(async (signal) => {
      const { hand } = before.round.view;
      const opponent = this.reads()[0] ?? null;
      const job = { kind: "postflopPlay", hand, action, opponent, seed: before.seed } as const;
      const playing = pool.run(job, { priority: "verdict", signal });
      playing.catch(() => {});
      const own = await pool.ask(
        { op: "play", hand, action, viewer: before.round.you },
        { priority: "tap", signal },
      );
      this.show({ ...before, round: { ...before.round, view: own } }, own.frames[0] as Frame);
      const round = await playing;
      const after = { ...before, ...this.questionOf(round, "verdict") };
      for (const frame of round.view.frames.slice(1)) {
        await this.pause(frame.cause === "action" ? "bot" : frame.cause);
        signal.throwIfAborted();
        this.show(after, frame);
      }
      this.show(after, round.view.frames.at(-1) as Frame);
      this.skipped.value += round.skipped.length;
    });
  }

  close(): void {
    this.closed.abort();
    this.hand.abort();
  }

  private reads() {
    return readsFor(characterFor(this.brief));
  }

  private show(dealt: Dealt, frame: Frame): void {
    this.present = dealt;
    this.scene.value = { pairing: dealt.pairing, round: dealt.round, frame };
  }

  private async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.hand;
    batch(() => {
      this.isBusy.value = true;
      this.error.value = null;
    });
    try {
      await work(signal);
      this.isBusy.value = false;
    } catch (error) {
      if (!signal.aborted) this.error.value = error as Error;
    }
  }

  /** A failure is reported when its turn comes. */
  private deal(priority: Priority): Promise<Dealt> {
    const job = dealJob(this.brief, this.context.seedFor(this.dealt++));
    const { pot, you, rival, seed } = job;
    const dealing = this.context.pool
      .run(job, { priority, signal: this.closed.signal })
      .then((round) => ({
        ...this.questionOf(round, priority),
        pairing: { pot, you, rival },
        seed,
      }));
    dealing.catch(() => {});
    return dealing;
  }

  private questionOf(round: PostflopRound, priority: Priority): Question {
    const { turn } = round.view;
    if (!turn) return { round, verdicts: Promise.resolve([]) };
    const small = isSmall(describeDevice(navigator));
    const job = {
      kind: "verdicts",
      observation: turn.observation,
      actions: round.actions,
      reads: this.reads(),
      small,
    } as const;
    const verdicts = this.context.pool
      .run(job, { priority, signal: this.closed.signal })
      .then(({ reviews }) => reviews);
    verdicts.catch(() => {});
    return { round, verdicts };
  }

  private async judge({ round, verdicts }: Question, scene: Scene, place: number): Promise<void> {
    const [action, { observation }] = [round.actions[place] as Action, round.view.turn as Turn];
    const remark: Remark = {
      move: round.moves[place] as Move,
      question: { observation, action, reads: this.reads() },
    };
    const complete = (found: Partial<Remark>) => {
      this.remarks.value = this.remarks.value.map((one) =>
        one === remark ? { ...one, ...found } : one,
      );
    };
    this.remarks.value = [remark, ...this.remarks.value];
    try {
      const review = (await verdicts)[place] as DecisionReview;
      complete({ review });
      this.context.onGraded(scene, action, review);
    } catch (error) {
      complete({ error: error as Error });
    }
  }

  private pause(step: Parameters<typeof pauseBefore>[0]): Promise<void> {
    return new Promise((resolve) =>
      setTimeout(resolve, PACE * pauseBefore(step, preferences.value.pace)),
    );
  }
}
