/** What a worker of any kind tells the pool. The pool sends it only requests, as JSON text. */
export type WorkerMessage =
  /** A download is getting somewhere. */
  | { kind: "progress" }
  | { kind: "ready" }
  /** An `Envelope` as JSON text. */
  | { kind: "answer"; json: string }
  /** The engine has a bug that this request meets. The worker can take the next one. */
  | { kind: "exception"; message: string }
  /** The worker cannot start, or cannot go on. */
  | { kind: "fatal"; message: string };

export function tell(message: WorkerMessage): void {
  postMessage(message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
