// Usage: node run.mjs SCRIPT FOLDER STDLIB [WHEEL...]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL, ...wheels] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL });
pyodide.mountNodeFS("/exchange", folder);
pyodide.FS.chdir("/exchange");
try {
  if (wheels.length > 0) await pyodide.loadPackage(wheels);
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
  await pyodide.runPython("main()");
} catch (error) {
  // Node would print the line that threw, which is the whole of a minified megabyte.
  console.error(error.message);
  process.exitCode = 1;
}
