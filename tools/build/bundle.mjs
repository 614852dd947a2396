// Usage: node bundle.mjs OUT_FOLDER RUNTIME_FOLDER. Prints the page's script and style as JSON.
import { basename } from "node:path";
import { build } from "esbuild";

const [outdir, runtimeFolder] = process.argv.slice(2);

async function bundle(entry, constants) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    loader: { ".png": "file", ".svg": "file", ".woff2": "file" },
    target: ["es2022", "chrome112", "firefox117", "safari16.4"],
    format: "esm",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
  }).catch(() => process.exit(1)); // esbuild has already printed the cause
  const [script, { cssBundle }] = Object.entries(metafile.outputs).find(
    ([, output]) => output.entryPoint === entry,
  );
  return { script: basename(script), style: cssBundle && basename(cssBundle) };
}

const worker = await bundle("workers/python.worker.ts", { PYTHON_RUNTIME_URL: runtimeFolder });
console.log(JSON.stringify(await bundle("web/main.tsx", { PYTHON_WORKER_URL: worker.script })));
