import { expect, test } from "vitest";
import { capacityOf, describeDevice } from "../../workers/capacity";

test.each([
  [1, 8, false, 1, "one core"],
  [2, 8, false, 1, "left for the page"],
  [4, 8, false, 3, "left for the page"],
  [32, 8, false, 6, "the most"],
  [8, 8, true, 2, "phone"],
  [2, 8, true, 1, "left for the page"],
  [8, 2, true, 1, "2 GB"],
  [8, 0.5, false, 1, "0.5 GB"],
  [8, undefined, false, 4, "does not report memory"],
  [undefined, undefined, false, 2, "does not report cores"],
])("%s cores, %s GB, mobile %s: %s workers", (cores, memoryGb, mobile, workers, reason) => {
  expect(capacityOf({ cores, memoryGb, mobile })).toEqual({
    workers,
    reason: expect.stringContaining(reason),
  });
});

test.each([
  [1, 1],
  [5, 5],
  [2.9, 2],
  [8, 8],
  [0, 3],
  [-2, 3],
  [Number.NaN, 3],
])("asking for %s workers on four cores gives %s", (asked, workers) => {
  expect(capacityOf({ cores: 4, memoryGb: 8, mobile: false }, asked).workers).toBe(workers);
});

test.each([
  ["Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148", 5, true],
  ["Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0 Safari/537.36", 5, true],
  ["Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15", 5, true],
  ["Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15", 0, false],
  ["Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0", 10, false],
])("%s with %s touch points is mobile: %s", (userAgent, maxTouchPoints, mobile) => {
  expect(describeDevice({ userAgent, maxTouchPoints }).mobile).toBe(mobile);
});
