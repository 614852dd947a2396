import { newId } from "../ids";
import { recall, remember, scoped } from "./names";

/** Without Web Locks, how long a page has to say that it is still there. */
const ANSWER_MS = 600;

type Message = `changed` | `${"there?" | "here" | "gone"} ${string}`;

/**
 * Tells which other pages of the site are still open. It only saves taps: a wrong answer moves a
 * table to this page, and the store's fence keeps that safe.
 */
export class Presence {
  readonly id = newId();
  private readonly channel = new BroadcastChannel(scoped("pages"));
  private readonly locks: LockManager | undefined = navigator.locks;
  private readonly beforeReload = recall("closed-page");

  constructor() {
    this.locks?.request(scoped(this.id), () => new Promise(() => {})).catch(() => {});
    this.on(`there? ${this.id}`, () => this.say(`here ${this.id}`));
    // Noted only on leaving, since a duplicated tab gets a copy of the notes.
    remember("closed-page", "");
    addEventListener("pagehide", () => {
      remember("closed-page", this.id);
      this.say(`gone ${this.id}`);
    });
  }

  say(message: Message): void {
    this.channel.postMessage(message);
  }

  on(message: Message, listener: () => void, signal?: AbortSignal): void {
    const listen = ({ data }: MessageEvent) => data === message && listener();
    this.channel.addEventListener("message", listen, { signal });
  }

  async isOpen(page: string): Promise<boolean> {
    if (page === this.beforeReload) return false;
    if (this.locks) {
      const options = { mode: "shared", ifAvailable: true } as const;
      return this.locks.request(scoped(page), options, (lock) => !lock).catch(() => true);
    }
    return new Promise((resolve) => {
      const patience = AbortSignal.timeout(ANSWER_MS);
      patience.onabort = () => resolve(false);
      this.on(`here ${page}`, () => resolve(true), patience);
      this.say(`there? ${page}`);
    });
  }

  whenClosed(page: string): Promise<void> {
    return new Promise((resolve) => {
      this.on(`gone ${page}`, resolve);
      this.locks?.request(scoped(page), { mode: "shared" }, () => resolve()).catch(() => {});
    });
  }
}
