// Usage: node bundle.mjs site OUT_FOLDER RUNTIME_FOLDER LEDGER_VERSION. Prints, as JSON, what the
//          page must name and the packages that went in.
//        node bundle.mjs service-worker OUT_FOLDER RELEASE_FILE
import { readFileSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, transform } from "esbuild";

const [task, outdir, detail, ledgerVersion] = process.argv.slice(2);
const PAGE = "web/main.tsx";
const target = ["es2022", "chrome112", "firefox117", "safari16.4"];

async function bundle(entry, constants, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    target,
    format: "esm",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    ...options,
  }).catch(() => process.exit(1)); // esbuild has already printed the cause
  const outputs = Object.entries(metafile.outputs);
  const [script, { cssBundle, imports }] = outputs.find(([, each]) => each.entryPoint === entry);
  // A lazy chunk's style sheet only repeats the entry's.
  for (const [file] of outputs) if (file.endsWith(".css") && file !== cssBundle) rmSync(file);
  return {
    script: basename(script),
    style: cssBundle && basename(cssBundle),
    chunks: imports.filter(({ kind }) => kind === "import-statement").map((i) => basename(i.path)),
    packages: outputs.flatMap(([, { inputs }]) => Object.keys(inputs).flatMap(packageOf)),
  };
}

function packageOf(file) {
  return file.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];
}

/** The files that an entry needs at once, and those that anything asks for with `import()`. */
async function survey(entry) {
  const options = { entryPoints: [entry], outdir, format: "esm", bundle: true, write: false };
  const { metafile } = await build({ ...options, metafile: true }).catch(() => process.exit(1));
  const eager = new Set([entry]);
  for (const file of eager)
    for (const { path, kind, external } of metafile.inputs[file].imports)
      if (kind !== "dynamic-import" && !external) eager.add(path);
  const lazy = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind }) => kind === "dynamic-import")
    .map(({ path }) => path);
  return [eager, lazy].map((files) => new Set([...files].map((file) => resolve(file))));
}

/** Keeps what is downloaded before the first decision small, and in few files. */
async function leanStart(entry) {
  const [eager, lazy] = await survey(entry);
  const setup = ({ onLoad }) => {
    // esbuild would put every style in the entry's sheet, so lazy ones travel as script.
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (eager.has(path)) return null;
      const options = { loader: "css", minify: true, target };
      const { code } = await transform(readFileSync(path, "utf8"), options);
      const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${JSON.stringify(code)});
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`;
      return { contents, loader: "js" };
    });
    // Files share a chunk when the same entries reach them. If every lazy entry imports the page,
    // which has already run, the page is one chunk and not dozens that each compress badly.
    onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
      if (!lazy.has(path)) return null;
      const contents = `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(resolve(entry))};`;
      return { contents, loader: "default" };
    });
  };
  return { name: "lean start", setup };
}

if (task === "site") {
  const python = await bundle("workers/python.worker.ts", { PYTHON_RUNTIME_URL: detail });
  const twin = await bundle("workers/fallback.worker.ts", {});
  const workers = { PYTHON_WORKER_URL: python.script, FALLBACK_WORKER_URL: twin.script };
  const constants = { ...workers, LEDGER_VERSION: ledgerVersion };
  const page = await bundle(PAGE, constants, { plugins: [await leanStart(PAGE)] });
  const packages = new Set([python, twin, page].flatMap((each) => each.packages));
  console.log(JSON.stringify({ ...page, packages: [...packages] }));
} else {
  // A browser looks for updates at one fixed address, and not every browser takes a module there.
  const classic = { entryNames: "[name]", format: "iife", splitting: false };
  const release = JSON.parse(readFileSync(detail, "utf8"));
  await bundle("web/app/offline/service-worker.ts", { RELEASE: release }, classic);
}
