// Usage: node bundle.mjs ENTRY OUT [FILE RIGHT WRONG]. The last three plant a fault in one file.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const [entry, outfile, file, right, wrong] = process.argv.slice(2);

const plantFault = {
  name: "plant-fault",
  setup(bundler) {
    let isPlanted = false;
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (path !== resolve(file)) return undefined;
      const pieces = readFileSync(path, "utf8").split(right);
      isPlanted = pieces.length === 2;
      return { contents: pieces.join(wrong), loader: "ts" };
    });
    bundler.onEnd(() => ({
      errors: isPlanted ? [] : [{ text: `"${right}" is not in ${file} exactly once` }],
    }));
  },
};

await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  plugins: file ? [plantFault] : [],
}).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
