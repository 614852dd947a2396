import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const WEB = join(import.meta.dirname, "../../web");

test("the page is in five groups", () => {
  const folders = readdirSync(WEB, { withFileTypes: true }).filter((each) => each.isDirectory());
  expect(folders.map(({ name }) => name)).toEqual("app data game public screens ui".split(" "));
});
