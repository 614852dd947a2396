import { expect, test } from "vitest";
import { makePlace, type Place, parsePlace } from "../../web/screens/review/place";

test.each<[string, Place]>([
  ["", { as: null, at: null, isRetry: false }],
  ["?at=0", { as: null, at: 0, isRetry: false }],
  ["?as=0&at=flop", { as: 0, at: "flop", isRetry: false }],
  ["?as=2&at=11&retry", { as: 2, at: 11, isRetry: true }],
])("a review's place is written and read as %j", (query, place) => {
  expect(makePlace(place)).toBe(query);
  expect(parsePlace(query)).toEqual(place);
});

test("punctuation after a link, and values that name nothing, are passed over", () => {
  expect(parsePlace("as=1&at=end).")).toMatchObject({ as: 1, at: "end" });
  expect(parsePlace("as=-1&at=%")).toMatchObject({ as: null, at: null });
});
