/** A backup's text, as docs/stored-formats.md describes it. */

import * as v from "valibot";
import type { AsideRecord } from "./database";
import { positive } from "./fields";
import { isKind, type Kind, type Kinds, readRecord } from "./formats";
import { inFiles } from "./limits";

const FORMAT = "holdem-backup";
const BACKUP_VERSION = 1;
const RECORDS_IN_A_PART = 500;
/** More than the heading and the lists' names take. */
const FRAME_BYTES = 1000;
/** A browser parses any depth, but can neither store it nor write it again. */
const MOST_DEPTH = 20;

export type Sections = Record<string, unknown[]>;

/** A record that this version can use, with the value that it was read from, or one to set aside. */
export type Entry = { kind: Kind; record: Kinds[Kind]; value: unknown } | AsideRecord;

export class BadBackup extends Error {}

const heading = v.object({ format: v.literal(FORMAT), version: positive });
const body = v.object({
  records: v.custom<Sections>(
    (lists) => v.is(v.looseObject({}), lists) && Object.values(lists).every(Array.isArray),
  ),
});
const asideRecord = v.object({
  from: v.string(),
  flaw: v.picklist(["damaged", "newer"]),
  value: v.unknown(),
});

/** One file, or as many as it takes to keep each within `mostBytes`. Each is a backup by itself. */
export function writeBackup(sections: Sections, mostBytes: number): Blob[] {
  const parts = Object.entries(sections).flatMap(([name, records]) =>
    Array.from({ length: Math.ceil(records.length / RECORDS_IN_A_PART) }, (_, at) => {
      const some = records.slice(at * RECORDS_IN_A_PART, (at + 1) * RECORDS_IN_A_PART);
      const items = new Blob([JSON.stringify(some).slice(1, -1)]);
      return { name, items, size: items.size + ",".length };
    }),
  );
  return inFiles(parts, mostBytes - FRAME_BYTES).map((file) => {
    const lists = Object.keys(sections).map((name) => {
      const items = file.filter((part) => part.name === name).map((part) => [part.items]);
      return [`"${name}":[`, ...withCommas(items), "]"];
    });
    const start = `{"format":"${FORMAT}","version":${BACKUP_VERSION},"records":{`;
    return new Blob([start, ...withCommas(lists), "}}"], { type: "application/json" });
  });
}

function withCommas(items: BlobPart[][]): BlobPart[] {
  return items.flatMap((item, at) => (at ? [",", ...item] : item));
}

/** Hands come first, since tables, stars and answers refer to them. */
export function parseBackup(text: string): Sections {
  if (!text.trim()) throw new BadBackup("The file is empty.");
  const { success, output: backup } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!success) throw new BadBackup("The file is not a Holdem backup, or it was cut short.");
  if (!v.is(heading, backup)) throw new BadBackup("The file is not a Holdem backup.");
  if (backup.version > BACKUP_VERSION)
    throw new BadBackup("It is from a newer version of Holdem. Update Holdem, then try again.");
  if (!v.is(body, backup) || !Object.entries(backup.records).every(isShallowList))
    throw new BadBackup("The backup's list of records is damaged.");
  return { hands: [], ...backup.records };
}

/** Being set aside adds no depth, so that what one backup brought in can leave in the next. */
function isShallowList([from, values]: [string, unknown[]]): boolean {
  const depthAllowed = (value: unknown) => MOST_DEPTH + Number(isAside(from, value));
  return values.every((value) => isWithin(depthAllowed(value), value));
}

function isWithin(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || !value) return true;
  return depth > 0 && Object.values(value).every((inner) => isWithin(depth - 1, inner));
}

function isAside(from: string, value: unknown): value is AsideRecord {
  return from === "aside" && v.is(asideRecord, value);
}

/** What an older version set aside as newer is tried again. */
export function readEntry(from: string, value: unknown): Entry {
  if (isAside(from, value))
    return value.flaw === "newer" && isKind(value.from)
      ? readEntry(value.from, value.value)
      : value;
  if (!isKind(from)) return { from, flaw: from === "aside" ? "damaged" : "newer", value };
  const record = readRecord(from, value);
  return typeof record === "string" ? { from, flaw: record, value } : { kind: from, record, value };
}
