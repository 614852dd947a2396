import "../../ui/parts/panels.css";
import "./self-check-screen.css";
import { useEffect, useState } from "preact/hooks";
import { EngineRefusal, type Pool } from "../../../workers/pool";
import type { EngineRequest } from "../../../workers/protocol";
import { engineStatus } from "../../app/engine-status";
import { TopBar } from "../../ui/shell/top-bar";
import frozen from "./frozen.jsonl" with { type: "text" };
import { firstMismatch, type Trace } from "./trace";

const TRACES: Trace[] = frozen
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const STEPS = TRACES.reduce((count, trace) => count + trace.steps.length, 0);

interface Progress {
  checked: number;
  engine?: string;
  mismatch?: string | null;
}

async function check(pool: Pool, signal: AbortSignal, report: (progress: Progress) => void) {
  const options = { priority: "review", signal } as const;
  const ask = (request: EngineRequest) =>
    pool.ask(request, options).then(
      (reply) => ({ reply }),
      (error) =>
        error instanceof EngineRefusal ? { error: error.refusal } : Promise.reject(error),
    );
  const { runtime, kernel } = await pool.ask({ op: "about" }, options);
  let checked = 0;
  for (const trace of TRACES) {
    const mismatch = await firstMismatch(trace, ask);
    checked += trace.steps.length;
    report({ checked, engine: `${runtime} (kernel: ${kernel})`, mismatch });
    if (mismatch) return;
  }
}

export function SelfCheckScreen({ pool }: { pool: Pool }) {
  return (
    <>
      <TopBar />
      <main class="panels">
        <section class="self-check">
          <h2>Self-check</h2>
          <SelfCheck pool={pool} />
        </section>
      </main>
    </>
  );
}

function SelfCheck({ pool }: { pool: Pool }) {
  const [{ checked, engine, mismatch }, setProgress] = useState<Progress>({ checked: 0 });
  const { workers, capacity, problem, engine: playing } = engineStatus.value ?? pool.status;

  // When another engine takes over, the check starts again, so a result is of one engine.
  useEffect(() => {
    const leaving = new AbortController();
    const report = (progress: Progress) => leaving.signal.aborted || setProgress(progress);
    report({ checked: 0 });
    check(pool, leaving.signal, report).catch((error) =>
      report({ checked: 0, mismatch: String(error) }),
    );
    return () => leaving.abort();
  }, [pool, playing]);

  const result = mismatch ? "failed" : checked === STEPS ? "passed" : "running";
  const verdicts = {
    running: "Checking…",
    passed: `Passed: all ${STEPS} answers match.`,
    failed: "Failed: this device did not give the recorded answer.",
  };
  return (
    <>
      <p>
        Replays recorded hands, equity counts and bots' decisions on this device, and compares every
        answer with the recording.
      </p>
      <output data-result={result}>{verdicts[result]}</output>
      {result === "running" && (
        <progress aria-label="Answers checked" max={STEPS} value={checked} />
      )}
      {mismatch && <pre>{mismatch}</pre>}
      <dl>
        <dt>Engine</dt>
        <dd>{engine ?? "Not known yet"}</dd>
        <dt>Python workers</dt>
        <dd>
          {workers} running, of at most {capacity.workers}: {capacity.reason}
        </dd>
        {problem && (
          <>
            <dt>Problem</dt>
            <dd>{problem}</dd>
          </>
        )}
      </dl>
    </>
  );
}
