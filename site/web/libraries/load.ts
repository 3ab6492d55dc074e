// Loads a heavy library when it is first needed.
import { element } from "../dom";
import { assetUrl } from "../settings";
import { type Drawer, drawers, type Libraries, libraries } from "./registry";

const loading = new Map<string, Promise<unknown>>();

export async function load<Name extends keyof Libraries>(name: Name): Promise<Libraries[Name]> {
  await runScript("web", `${name}.js`);
  return libraries[name] as Libraries[Name];
}

/** Loads the script for one of the kinds in bowdrill/kernel/drawings.py. */
export async function loadDrawer(kind: string): Promise<Drawer> {
  await runScript(kind, `${kind}.js`);
  return drawers[kind] as Drawer;
}

/** Runs a script once. If its download fails, the next call tries again. */
function runScript(part: string, file: string): Promise<unknown> {
  const src = assetUrl(part, file);
  const known = loading.get(src);
  if (known) return known;
  const script = element("script", { src, charset: "utf-8" });
  const done = new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => {
      loading.delete(src);
      script.remove();
      reject(new Error(`${file} could not be downloaded`));
    };
  });
  loading.set(src, done);
  document.head.append(script);
  return done;
}
