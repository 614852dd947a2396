/** What a browser says of its machine. Some browsers keep cores or memory to themselves. */
export interface Device {
  cores: number | undefined;
  memoryGb: number | undefined;
  mobile: boolean;
}

export interface Capacity {
  workers: number;
  /** Why not more, in words for the visitor. */
  reason: string;
}

const MOST_WORKERS = 6;
const MOST_ON_MOBILE = 2;
const MOST_WITH_UNKNOWN_CORES = 2;
const MOST_WITH_UNKNOWN_MEMORY = 4;
const LOW_MEMORY_GB = 2;

/** How many Python workers to run: the tightest limit that applies, or the number asked for. */
export function capacityOf({ cores, memoryGb, mobile }: Device, asked?: number): Capacity {
  if (asked !== undefined && asked >= 1)
    return { workers: Math.floor(asked), reason: "the address asks for this many" };
  const ceiling = { workers: MOST_WORKERS, reason: `${MOST_WORKERS} is the most that are used` };
  const limits = [coreLimit(cores), ceiling];
  if (mobile) limits.push({ workers: MOST_ON_MOBILE, reason: "this is a phone or tablet" });
  if (!memoryGb) {
    limits.push({
      workers: MOST_WITH_UNKNOWN_MEMORY,
      reason: "the browser does not report memory",
    });
  } else if (memoryGb <= LOW_MEMORY_GB) {
    limits.push({ workers: 1, reason: `this device has ${memoryGb} GB of memory` });
  }
  return limits.reduce((tightest, limit) => (limit.workers < tightest.workers ? limit : tightest));
}

/** Whether long solves should use a smaller tree. */
export function isSmall({ memoryGb, mobile }: Device): boolean {
  return mobile || (memoryGb ?? Number.POSITIVE_INFINITY) <= LOW_MEMORY_GB;
}

function coreLimit(cores: number | undefined): Capacity {
  if (!cores) {
    return { workers: MOST_WITH_UNKNOWN_CORES, reason: "the browser does not report cores" };
  }
  if (cores === 1) return { workers: 1, reason: "this device has one core" };
  return { workers: cores - 1, reason: `one of ${cores} cores is left for the page` };
}

interface BrowserFacts {
  userAgent: string;
  maxTouchPoints: number;
  hardwareConcurrency?: number;
  deviceMemory?: number;
}

export function describeDevice(browser: BrowserFacts): Device {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const iPad = browser.userAgent.includes("Macintosh") && browser.maxTouchPoints > 1;
  return {
    cores: browser.hardwareConcurrency,
    memoryGb: browser.deviceMemory,
    mobile: iPad || /Android|Mobi/.test(browser.userAgent),
  };
}
