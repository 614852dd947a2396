import { expect, test } from "vitest";
import { answer } from "../../ts_fallback/service";
import { firstMismatch } from "../../web/screens/self-check/trace";

function compare(expected: unknown, found: unknown, tolerances = {}) {
  const steps = [{ request: { op: "about" } as const, answer: { reply: expected } }];
  return firstMismatch({ name: "job", tolerances, steps }, async () => ({ reply: found }));
}

test("a tolerance holds only inside the field that it names", async () => {
  const loose = { odds: 1e-4 };
  expect(await compare({ odds: [[0.5]] }, { odds: [[0.50009]] }, loose)).toBeNull();
  expect(await compare({ odds: [0.5] }, { odds: [0.5002] }, loose)).toContain("reply.odds.0 ");
  expect(await compare({ price: 0.5 }, { price: 0.50001 }, loose)).toContain("reply.price ");
});

test.each([
  [{ a: [1] }, { a: [1, 2] }, "a.1"],
  [{ a: 1, b: null }, { a: 1 }, "b"],
  [{ a: [] }, { a: {} }, "a"],
  [{ a: 0 }, { a: false }, "a"],
])("%j is not %j", async (expected, found, field) => {
  expect(await compare(expected, found)).toContain(`answer.reply.${field} differs`);
});

test("the twin says what it is", () => {
  const { reply } = JSON.parse(answer('{"op":"about"}'));
  expect(reply).toEqual({ runtime: "TypeScript", kernel: "javascript" });
});
