/** The files within what a person chose or dropped: folders and zips are opened. */

import { MOST_HISTORY_MB, MOST_UNPACKED_MB } from "../storage/limits";

/** Of a zip with files, and of an empty one. */
const ZIP_STARTS = ["PK\x03\x04", "PK\x05\x06"];
/** A word processor's document is a zip too. The engine says what it is. */
const IN_A_DOCUMENT = ["[Content_Types].xml", "mimetype"];
export const UNREADABLE = "it cannot be read. It may have changed since it was chosen";

/** `path` is its place in the folder that was chosen, if one was. */
export interface Chosen {
  file: File;
  path: string;
}

export interface Source {
  name: string;
  /** In a folder or a zip, and so not chosen by name. */
  isWithin: boolean;
  /** Its share of the chosen file's bytes. */
  weight: number;
  /** Rejects with the cause of its refusal. */
  open(): Promise<Blob>;
}

export function chosenFiles(files: Iterable<File>): Chosen[] {
  return [...files].map((file) => ({ file, path: file.webkitRelativePath }));
}

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Chosen[][]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return found.flat();
    for (const inner of some) found.push(await filesUnder(inner));
  }
}

/** Call it within the drop's event, after which the items are gone. */
export async function droppedFiles({ items }: DataTransfer): Promise<Chosen[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : chosenFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

function refused(cause: string): Source["open"] {
  return () => Promise.reject(new Error(cause));
}

function limited(size: number, open: Source["open"]): Source["open"] {
  return size > MOST_HISTORY_MB * 1e6
    ? refused(`a file may be at most ${MOST_HISTORY_MB} MB`)
    : open;
}

export async function sourcesOf({ file, path }: Chosen): Promise<Source[]> {
  const whole = { name: path || file.name, isWithin: Boolean(path), weight: file.size };
  const plain = [{ ...whole, open: limited(file.size, async () => file) }];
  if (!ZIP_STARTS.includes(await file.slice(0, 4).text().catch(String))) return plain;
  const { unzipRaw } = await import("unzipit");
  const entries = (await unzipRaw(file).catch(() => null))?.entries.filter(
    (one) => !one.isDirectory,
  );
  if (!entries) return [{ ...whole, open: refused("this zip is damaged or cut short") }];
  if (entries.length === 0) return [{ ...whole, open: refused("this zip is empty") }];
  if (entries.some(({ name }) => IN_A_DOCUMENT.includes(name))) return plain;
  const unpacked = entries.reduce((sum, { size }) => sum + size, 0);
  if (unpacked > MOST_UNPACKED_MB * 1e6)
    return [
      {
        ...whole,
        open: refused(`a zip may unpack to at most ${MOST_UNPACKED_MB.toLocaleString("en")} MB`),
      },
    ];
  return entries.map((entry) => ({
    name: `${whole.name}/${entry.name}`,
    isWithin: true,
    weight: (file.size * entry.size) / (unpacked || 1),
    open: limited(entry.size, () =>
      entry
        .blob()
        .catch(
          refused("it cannot be unpacked: it is damaged, or has a password or a rare compression"),
        ),
    ),
  }));
}
