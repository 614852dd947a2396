/** UTF-8, or UTF-16 where the file starts with its mark. `Blob.text` knows only the first. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("The file cannot be read."));
    reader.readAsText(file);
  });
}
