/** The largest files that are read, and so the largest that are written. */

/** Room for some 300,000 hands. A backup is read whole, and a phone must be able to hold it. */
export const MOST_BACKUP_MB = 300;
export const MOST_HISTORY_MB = 100;
export const MOST_UNPACKED_MB = 1000;

/** Groups the parts in order, starting a new file wherever the next would not fit. */
export function inFiles<Part extends { size: number }>(parts: Part[], mostBytes: number): Part[][] {
  const files: Part[][] = [[]];
  let bytes = 0;
  for (const part of parts) {
    if (bytes > 0 && bytes + part.size > mostBytes) {
      files.push([]);
      bytes = 0;
    }
    files.at(-1)?.push(part);
    bytes += part.size;
  }
  return files;
}
