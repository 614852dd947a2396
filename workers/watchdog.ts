const TICK_MS = 1000;

/**
 * Barks after a stretch of silence. It counts ticks, not time on the clock, so that a device
 * waking from sleep does not take its frozen workers for hung ones.
 */
export class Watchdog {
  private timer: ReturnType<typeof setInterval> | undefined;

  /** Starts the count afresh. */
  watch(seconds: number, bark: () => void): void {
    this.rest();
    let ticks = 0;
    this.timer = setInterval(() => {
      ticks += 1;
      if (ticks < seconds) return;
      this.rest();
      bark();
    }, TICK_MS);
  }

  rest(): void {
    clearInterval(this.timer);
  }
}
