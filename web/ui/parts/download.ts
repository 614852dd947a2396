/** The browser needs the address for as long as it takes to start the download. */
const DOWNLOAD_START_MS = 60_000;

/** Saves the files under today's date, numbered if there are several. */
export function download(files: Blob[], extension: string): void {
  const day = new Date().toISOString().slice(0, 10);
  for (const [at, file] of files.entries()) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `holdem-${day}${files.length > 1 ? `-part-${at + 1}` : ""}.${extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
  }
}
