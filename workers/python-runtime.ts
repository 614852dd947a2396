/** Starts the Python engine from the build's runtime folder, in a browser's worker or in Node. */

import type { loadPyodide } from "pyodide";

type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;
type CreateModule = NonNullable<Config["createPyodideModule"]>;

/** The folder as Pyodide wants it named, and a way to read its files. */
interface RuntimeFolder {
  location: string;
  read(name: string, get?: typeof fetch): Promise<Uint8Array>;
}

export type Answerer = (json: string) => Promise<string>;

/** These need `libraries.zip`, which a worker's start does not wait for. */
const FILE_OPERATIONS = ["import", "export"];
/** Taken before the worker watches its downloads: it can go on without the libraries. */
const plainFetch = fetch;
const NOT_DOWNLOADED = "A part of the page did not download. Check the connection, then try again.";

/** Python is none the worse for it, and the next request tries again. */
export class NoLibraries extends Error {}

/**
 * `runtimeUrl` is absolute and ends in a slash; in Node it is a `file:` address. The result takes
 * a request and gives an `Envelope`, both as JSON text.
 */
export async function startPython(runtimeUrl: string | URL): Promise<Answerer> {
  const url = new URL(runtimeUrl);
  const folder = url.protocol === "file:" ? await folderOnDisk(url) : folderOnSite(url);
  const [pyodide, engine] = await Promise.all([
    startInterpreter(url, folder.location),
    folder.read("engine.zip"),
  ]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const unpack = (name: string, archive: Uint8Array) => {
    try {
      pyodide.unpackArchive(archive, "zip", { extractDir });
    } catch (cause) {
      throw new Error(`${name} is damaged`, { cause });
    }
  };
  unpack("engine.zip", engine);
  const answer = pyodide.pyimport("holdem_core.service.Engine")().answer;

  let hasLibraries = false;
  return async (json) => {
    if (!hasLibraries && FILE_OPERATIONS.includes(JSON.parse(json).op)) {
      try {
        unpack("libraries.zip", await folder.read("libraries.zip", plainFetch));
      } catch (cause) {
        throw new NoLibraries(NOT_DOWNLOADED, { cause });
      }
      // Python remembers what each folder held.
      pyodide.runPython("import sys; sys.path_importer_cache.clear()");
      hasLibraries = true;
    }
    return answer(json);
  };
}

/** Left alone, Pyodide would ask for its second script only once its first had arrived. */
async function startInterpreter(url: URL, location: string): ReturnType<typeof loadPyodide> {
  const glue: Promise<{ default: CreateModule }> = import(new URL("pyodide.asm.mjs", url).href);
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    new URL("pyodide.mjs", url).href
  );
  const config: Config = {
    indexURL: location,
    stdLibURL: `${location}stdlib.zip`,
    createPyodideModule: async (settings) => (await glue).default(settings),
  };
  return loader.loadPyodide(config).catch((cause) => {
    // Python exits as it starts when it cannot read its library.
    throw cause?.name === "ExitStatus" ? new Error("stdlib.zip is damaged", { cause }) : cause;
  });
}

function folderOnSite(url: URL): RuntimeFolder {
  return {
    location: url.href,
    read: async (name, get = fetch) =>
      new Uint8Array(await (await get(new URL(name, url))).arrayBuffer()),
  };
}

async function folderOnDisk(url: URL): Promise<RuntimeFolder> {
  // A computed name keeps the bundler from looking for Node's modules.
  const builtIn = (name: string) => import(`node:${name}`);
  const [{ fileURLToPath }, { readFile }] = await Promise.all(["url", "fs/promises"].map(builtIn));
  return {
    location: fileURLToPath(url),
    read: async (name) => new Uint8Array(await readFile(new URL(name, url))),
  };
}
