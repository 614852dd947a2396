import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";

const WEB = join(import.meta.dirname, "../../web");
/**
 * A folder imports only from itself and those before it, be it code, a type or a style sheet. The
 * `*` stands for each screen's folder, and no screen imports another.
 */
const LAYERS = `
  data data/storage data/ledger data/grading data/transfer
  game
  app/offline app
  ui/parts ui/cast ui/shell ui/terms ui/felt ui/dock ui/lab ui/coach ui/retry ui/guide ui/hands
  ui/transfer
  screens/* screens
  .`
  .trim()
  .split(/\s+/);

const folderOf = (file: string) => posix.dirname(file).split("/").slice(0, 2).join("/");
const layerOf = (folder: string) => LAYERS.indexOf(folder.replace(/^screens\/.+/, "screens/*"));

function mayImport(file: string, target: string): boolean {
  const [from, to] = [folderOf(file), folderOf(target)];
  return from === to || layerOf(to) < layerOf(from);
}

const sources = readdirSync(WEB, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.(tsx?|css)$/.test(file));

test("every folder of the page has a layer, and every layer a folder", () => {
  const layers = new Set(sources.map(folderOf).map((folder) => LAYERS[layerOf(folder)] ?? folder));
  expect(layers).toEqual(new Set(LAYERS));
});

test("the page's folders import one way", () => {
  const imports = sources.flatMap((file) =>
    [...readFileSync(join(WEB, file), "utf8").matchAll(/(?:from |import[ (])\s*"(\.[^"]+)"/g)]
      .map(([, path]) => [file, posix.join(posix.dirname(file), path as string)] as const)
      .filter(([, target]) => !target.startsWith("..")),
  );
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(imports.filter(([file, target]) => !mayImport(file, target))).toEqual([]);
});

test.each([
  ["game/room.ts", "data/storage/store", true],
  ["data/storage/store.ts", "game/state", false],
  ["screens/learn/learn-screen.tsx", "screens/learn/lessons/basics", true],
  ["screens/train/puzzle.tsx", "screens/review/steps", false],
  ["ui/hands/no-hands.tsx", "screens/history/history-screen.css", false],
])("%s may import %s: %s", (file, target, isAllowed) => {
  expect(mayImport(file, target)).toBe(isAllowed);
});
