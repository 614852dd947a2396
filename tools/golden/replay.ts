// Usage: node replay.mjs TRACES [ANSWERS]. Compares the traces with the twin's answers, or with a
// file of another engine's, one to a line. Prints the first mismatch, or the number that match.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { createGunzip } from "node:zlib";
import { answer } from "../../ts_fallback/service";
import { firstMismatch } from "../../web/screens/self-check/trace";

function linesOf(path: string) {
  const file = createReadStream(path);
  const input = path.endsWith(".gz") ? file.pipe(createGunzip({ chunkSize: 1 << 18 })) : file;
  return createInterface({ input })[Symbol.asyncIterator]();
}

const [tracesPath = "", answersPath] = process.argv.slice(2);
const answers = answersPath ? linesOf(answersPath) : null;
const ask = async (request: unknown) =>
  JSON.parse(answers ? (await answers.next()).value : answer(JSON.stringify(request)));

let matched = 0;
for await (const line of linesOf(tracesPath)) {
  const mismatch = await firstMismatch(JSON.parse(line), ask);
  if (mismatch) {
    await new Promise((written) => process.stdout.write(`${mismatch}\n`, written));
    process.exit(1);
  }
  matched += 1;
}
console.log(`${matched} traces match`);
