// Usage: node wasm_equity.mjs RUNTIME_FOLDER. Each line of input is [hands, trials, repeats], and
// is answered with [seconds of processor time for one call, result], from the page's own runtime.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const runtime = `${process.argv[2]}/`;
const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: `${runtime}stdlib.zip` });
pyodide.unpackArchive(new Uint8Array(readFileSync(`${runtime}engine.zip`)), "zip");
const count = pyodide.runPython(`
import json
from holdem_core.kernel.equity import equity

def count(line):
    hands, trials, repeats = json.loads(line)
    return json.dumps([equity(hands, trials=trials) for _ in range(repeats)][-1])

count
`);

for await (const line of createInterface({ input: process.stdin })) {
  const began = process.cpuUsage();
  const result = count(line);
  const { user, system } = process.cpuUsage(began);
  console.log(`[${(user + system) / 1e6 / JSON.parse(line)[2]}, ${result}]`);
}
