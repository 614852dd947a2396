/** Spoilt backups and links. `python -m tools.fuzz backups` and `links` run more cases. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answer } from "../../ts_fallback/service";
import {
  BadBackup,
  parseBackup,
  readEntry,
  writeBackup,
} from "../../web/data/storage/backup-format";
import { BadLink, pack, unpack } from "../../web/data/transfer/link";
import { below, type Words, wordsFor } from "../../web/game/chance";
import { readShared } from "../../web/screens/review/shared-hand";
import { readSolveSpot } from "../../web/screens/solve/link";
import { readSpot } from "../../web/screens/spot/spot";
import type { HandRecord } from "../../workers/protocol";

const CASES = Number(process.env.HOLDEM_FUZZ_CASES ?? 300);
const SEED = Number(process.env.HOLDEM_FUZZ_SEED ?? 1);
const NO_TIME_LIMIT = { timeout: 0 };

const released = (name: string) =>
  readFileSync(new URL(`../browser/data/0.2.0/${name}.json`, import.meta.url), "utf8");
const BACKUP = released("backup");
const { links, solves } = JSON.parse(released("shown"));
const LINKS = Object.keys({ ...links, ...solves });

const ODD_VALUES = [
  ...[null, true, 0, 1, 2, -1, 0.5, 11, 1e13, 2 ** 53, 1e308, [], {}, [[]], [null]],
  ...["", "you", "As", "cc", "f", "cbr 0", "cbr 999999999999999", "__proto__", "constructor"],
  ...["a".repeat(5000), Array(300).fill("cc"), JSON.parse(`${"[".repeat(40)}${"]".repeat(40)}`)],
  JSON.parse('{"__proto__": {"version": 1}}'),
];
const ODD_TEXTS = ["", " ", '"', "[", "}", ",", ".", "9", "-", "\0", "%", "🂡", "[".repeat(50_000)];

const pick = <T>(items: T[], words: Words) => items[below(items.length, words)] as T;

function* places(value: unknown): Generator<[Record<string, unknown>, string]> {
  if (typeof value !== "object" || !value) return;
  for (const [key, inner] of Object.entries(value)) {
    yield [value as Record<string, unknown>, key];
    yield* places(inner);
  }
}

function spoilValue(good: unknown, words: Words): unknown {
  const value = structuredClone(good);
  const all = [...places(value)];
  for (let left = pick([1, 1, 2, 5], words); left > 0; left--) {
    const [[holder, key], [other, otherKey]] = [pick(all, words), pick(all, words)];
    const roll = below(5, words);
    if (roll > 0)
      holder[key] = structuredClone(roll > 2 ? pick(ODD_VALUES, words) : other[otherKey]);
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  }
  return value;
}

function spoilText(text: string, words: Words): string {
  const at = below(text.length, words);
  return text.slice(0, at) + pick(ODD_TEXTS, words) + text.slice(at + pick([0, 1, 1e9], words));
}

/** The engine may refuse a record that has the right shape, but it must not throw. */
function view(hand: HandRecord): void {
  answer(JSON.stringify({ op: "view", hand, viewer: null }));
}

/** Gives the share of cases that were accepted. */
async function fuzz(
  ownError: new (cause: never) => Error,
  spoil: (words: Words) => Promise<string>,
  read: (text: string) => Promise<void>,
): Promise<number> {
  let [accepted, slowest] = [0, 0];
  for (let number = 0; number < CASES; number++) {
    const text = await spoil(wordsFor(SEED, number));
    const began = performance.now();
    try {
      await read(text);
      accepted += 1;
    } catch (cause) {
      if (!(cause instanceof ownError)) throw new Error(`case ${number}`, { cause });
    }
    slowest = Math.max(slowest, performance.now() - began);
  }
  if (process.env.HOLDEM_FUZZ_CASES) {
    const memory = (process.resourceUsage().maxRSS / 1000).toFixed(0);
    console.log(`${CASES} cases, ${accepted} accepted; ${slowest.toFixed(0)} ms; ${memory} MB`);
  }
  return accepted / CASES;
}

test("spoilt backups are refused, or each record is read or set aside", NO_TIME_LIMIT, async () => {
  let aside = 0;
  const spoil = async (words: Words) =>
    below(4, words)
      ? JSON.stringify(spoilValue(JSON.parse(BACKUP), words))
      : spoilText(BACKUP, words);
  const accepted = await fuzz(BadBackup, spoil, async (text) => {
    for (const [from, values] of Object.entries(parseBackup(text))) {
      for (const entry of values.map((value) => readEntry(from, value))) {
        if ("flaw" in entry) aside += Number(from !== "aside");
        else if ("record" in entry.record) view(entry.record.record);
        else if ("rules" in entry.record && entry.record.hand) view(entry.record.hand.record);
      }
    }
  });
  expect(accepted).toBeGreaterThan(0.5);
  expect(accepted).toBeLessThan(0.95);
  expect(aside).toBeGreaterThan(CASES / 2);
});

test.each(LINKS.map((link) => link.split(/\/(?=[^/]*$)/) as [string, string]))(
  "spoilt links to %s are read or refused",
  NO_TIME_LIMIT,
  async (route, packed) => {
    const value = await unpack(packed);
    const spoil = async (words: Words) =>
      below(4, words) ? pack(spoilValue(value, words)).catch(String) : spoilText(packed, words);
    const accepted = await fuzz(BadLink, spoil, async (text) => {
      if (route === "#/spot") await readSpot(text);
      else if (route === "#/solve") await readSolveSpot(text);
      else view((await readShared(`shared/${text}`)).record);
    });
    expect(accepted).toBeGreaterThan(0.02);
    expect(accepted).toBeLessThan(0.5);
  },
);

test.each(Object.entries(solves))("a released link to a solve opens whole", async (link, spot) => {
  expect(await readSolveSpot(link.replace("#/solve/", ""))).toEqual(spot);
});

test("a backup too large for one file is cut into files that each read alone", async () => {
  const stars = Array.from({ length: 2100 }, (_, id) => ({ version: 1, id: `é${id}` }));
  const files = writeBackup({ hands: [], stars }, 30_000);
  expect(files.map(({ size }) => size <= 30_000)).toEqual([true, true, true]);
  const parts = await Promise.all(files.map(async (file) => parseBackup(await file.text()).stars));
  expect(parts.flat()).toEqual(stars);
});
