// Bundles the browser's code: node build.mjs OUTPUT_FOLDER CHUNKS_JSON
// Pages get classic scripts, because modules do not load from a double-clicked file.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { licenses } from "./licenses.mjs";

const [output, chunksFile] = process.argv.slice(2);
const read = (path) => readFileSync(path, "utf8");
const lock = JSON.parse(read("node_modules/pyodide/pyodide-lock.json"));
const inputs = new Set();

// Every browser that runs Pyodide reads WOFF2, so the other font formats stay out.
const onlyWoff2 = {
  name: "only-woff2",
  setup(bundler) {
    const filter = /\.(woff|ttf|eot|svg)([?#].*)?$/;
    bundler.onResolve({ filter }, ({ kind, importer }) =>
      kind === "url-token" && importer.includes("node_modules")
        ? { path: "data:,", external: true }
        : undefined,
    );
  },
};

async function bundle(entries, folder, options = {}) {
  const { metafile } = await build({
    entryPoints: entries.map((entry) => `site/web/${entry}`),
    entryNames: "[name]",
    outdir: `${output}/${folder}`,
    bundle: true,
    minify: true,
    metafile: true,
    charset: "utf8",
    format: "iife",
    target: ["es2022", "safari16"],
    legalComments: "none",
    loader: { ".woff2": "file", ".svg": "dataurl" },
    plugins: [onlyWoff2],
    logLevel: "error",
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) inputs.add(input);
}

/** Reveal.js's themes, with their fonts as files and without their calls to Google Fonts. */
function copyThemes() {
  const source = "node_modules/reveal.js/dist/theme";
  mkdirSync(`${output}/themes`);
  const fonts = new Map();
  const asFile = (_, data) => {
    if (!fonts.has(data)) {
      fonts.set(data, `font-${fonts.size}.woff`);
      writeFileSync(`${output}/themes/${fonts.get(data)}`, Buffer.from(data, "base64"));
    }
    return fonts.get(data);
  };
  for (const name of readdirSync(source)) {
    const css = read(`${source}/${name}`)
      .replace(/@import\s*(url\([^)]*\)|"[^"]*");/g, "")
      .replace(/\.reveal pre code\s*\{[^}]*\}/g, "") // It would cut code off at 400 px.
      .replace(/data:font\/woff;base64,([\w+/=]+)/g, asFile);
    writeFileSync(`${output}/themes/${basename(name)}`, css);
  }
}

const scripts = ["slides", "page", "page/early-python", "frame", "frame/scheme", "search/search"];
const libraries = ["editor", "purify", "qr", "speaker"].map((name) => `libraries/${name}`);
const styles = ["slides", "page", "material", "maths", "search"];
const drawings = readdirSync("site/web/drawings").map((file) => basename(file, ".ts"));
await Promise.all([
  bundle(
    [...scripts, ...libraries].map((name) => `${name}.ts`),
    "web",
  ),
  bundle(
    styles.map((name) => `styles/${name}.css`),
    "web",
  ),
  // Each is a part of its own, which a site carries only if it needs it.
  ...drawings.map((kind) => bundle([`drawings/${kind}.ts`], kind)),
  bundle(["worker/worker.ts"], "web", {
    format: "esm",
    external: ["node:*", "ws"],
    define: { CHUNKS: read(chunksFile), LOCK_INFO: JSON.stringify(lock.info) },
  }),
  bundle(["styles/icons.css"], "icons"),
  bundle(["service-worker.ts", "libraries/katex.ts", "libraries/v8-globals.ts"], ""),
]);
copyThemes();
copyFileSync("site/web/styles/logo.svg", `${output}/web/logo.svg`);
const pyodide = JSON.parse(read("node_modules/pyodide/package.json"));
writeFileSync(`${output}/pyodide-version.txt`, pyodide.version);
writeFileSync(`${output}/licenses.txt`, licenses(inputs));
