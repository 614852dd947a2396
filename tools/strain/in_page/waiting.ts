const LOOK_EVERY_MS = 25;

export function pause(ms = LOOK_EVERY_MS): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Waits until `fault` finds nothing, and throws what it finds if that takes too long. */
export async function until(
  fault: () => Promise<string | null> | string | null,
  patienceMs: number,
): Promise<void> {
  const deadline = performance.now() + patienceMs;
  for (let found = await fault(); found; found = await fault()) {
    if (performance.now() > deadline) throw new Error(found);
    await pause();
  }
}
