// Usage: node bundle.mjs site OUT_FOLDER RUNTIME_FOLDER. Prints what the page must name, as JSON.
//        node bundle.mjs service-worker OUT_FOLDER RELEASE_FILE
import { readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const [task, outdir, detail] = process.argv.slice(2);

async function bundle(entry, constants, options = {}) {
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
    ...options,
  }).catch(() => process.exit(1)); // esbuild has already printed the cause
  const outputs = Object.entries(metafile.outputs);
  const [script, { cssBundle, imports }] = outputs.find(([, each]) => each.entryPoint === entry);
  // The entry's style sheet holds the styles of its lazy chunks too, so theirs are never loaded.
  for (const [file] of outputs) if (file.endsWith(".css") && file !== cssBundle) rmSync(file);
  return {
    script: basename(script),
    style: cssBundle && basename(cssBundle),
    chunks: imports.filter(({ kind }) => kind === "import-statement").map((i) => basename(i.path)),
  };
}

if (task === "site") {
  const python = await bundle("workers/python.worker.ts", { PYTHON_RUNTIME_URL: detail });
  const twin = await bundle("workers/fallback.worker.ts", {});
  const workers = { PYTHON_WORKER_URL: python.script, FALLBACK_WORKER_URL: twin.script };
  console.log(JSON.stringify(await bundle("web/main.tsx", workers)));
} else {
  // A browser looks for updates at one fixed address, and not every browser takes a module there.
  const classic = { entryNames: "[name]", format: "iife", splitting: false };
  const release = JSON.parse(readFileSync(detail, "utf8"));
  await bundle("web/offline/service-worker.ts", { RELEASE: release }, classic);
}
