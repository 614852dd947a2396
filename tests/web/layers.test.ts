import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

const WEB = join(import.meta.dirname, "../../web");
/** A folder imports only from its own layer and those before it. */
const LAYERS = [
  ["cast"],
  ["table", "storage"],
  ...`parts offline app terms hud felt equity coach guide play transfer history stats share review
    learn spot train settings self-check`
    .split(/\s+/)
    .map((folder) => [folder]),
];

function layerOf(file: string): number {
  const layer = LAYERS.findIndex((folders) => folders.includes(file.split(sep)[0] as string));
  return layer < 0 ? LAYERS.length : layer;
}

test("the page's folders import one way", () => {
  const sources = readdirSync(WEB, { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.tsx?$/.test(file) && file.includes(sep),
  );
  const imports = sources.flatMap((file) =>
    [...readFileSync(join(WEB, file), "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)]
      .map(([, path]) => [file, join(dirname(file), path as string)] as const)
      .filter(([, target]) => !target.startsWith("..")),
  );
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(sources.filter((file) => layerOf(file) === LAYERS.length)).toEqual([]);
  expect(imports.filter(([file, target]) => layerOf(target) > layerOf(file))).toEqual([]);
});
