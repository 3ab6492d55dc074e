// Makes Python's worker. A long page does so early, while the browser is still reading its HTML.
import { assetUrl, root, settings } from "../settings";
import { INPUT_PATH } from "../work/site-copy";
import type { ToWorker } from "./protocol";

// The early script and the page's are separate bundles, so they meet in a global.
const shared = globalThis as { bowdrillEarlyWorker?: { worker: Worker; missed: Event[] } };

function spawn(): Worker {
  const worker = new Worker(assetUrl("web", "worker.js"), { type: "module" });
  worker.postMessage({
    type: "start",
    settings,
    pageUrl: location.href,
    pythonUrl: assetUrl("python", ""),
    inputUrl: new URL(INPUT_PATH, root).href,
  } satisfies ToWorker);
  return worker;
}

export function spawnEarly(): void {
  const worker = spawn();
  const missed: Event[] = [];
  worker.onmessage = ({ data }) => missed.push(new MessageEvent("message", { data }));
  worker.onerror = () => missed.push(new Event("error"));
  shared.bowdrillEarlyWorker = { worker, missed };
}

/** Returns a worker that is starting. Set its handlers at once: they hear all that it has said. */
export function takeWorker(): Worker {
  const early = shared.bowdrillEarlyWorker;
  if (!early) return spawn();
  shared.bowdrillEarlyWorker = undefined;
  queueMicrotask(() => {
    for (const event of early.missed) early.worker.dispatchEvent(event);
  });
  return early.worker;
}
