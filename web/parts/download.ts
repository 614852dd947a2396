/** The browser needs the address for as long as it takes to start the download. */
const DOWNLOAD_START_MS = 60_000;

/** Saves the file under today's date. */
export function download(file: Blob, extension: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `holdem-${new Date().toISOString().slice(0, 10)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}
