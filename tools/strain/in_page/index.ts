/** Runs before the page's own script, and gives Python its calls as `strain`. */

import { awaitReviews, countHands, inspect, watchSaves } from "./books";
import { seedChance } from "./chance";
import { playOn, pressEveryTable } from "./player";
import { timeNextTap } from "./stopwatch";
import { findControl } from "./targets";
import { trainOn, watchVerdicts } from "./trainer";

Object.assign(globalThis, {
  strain: {
    awaitReviews,
    countHands,
    findControl,
    inspect,
    playOn,
    pressEveryTable,
    seedChance,
    stopWatchingSaves: watchSaves(),
    takeAsked: watchVerdicts(),
    timeNextTap,
    trainOn,
  },
});
