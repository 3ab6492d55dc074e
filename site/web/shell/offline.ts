// The page's side of the service worker: saving the site, and input() where JSPI is missing.
import { canSuspend } from "../python/protocol";
import { root } from "../settings";
import { CACHE_PREFIX, saveSite } from "../work/site-copy";

const TAKEOVER_MS = 3000;

export const canWorkOffline = "serviceWorker" in navigator && location.protocol !== "file:";

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const hasTakenOver = new Promise((resolve) => {
    serviceWorker.addEventListener("controllerchange", resolve, { once: true });
    setTimeout(resolve, TAKEOVER_MS);
  });
  const registration = await serviceWorker.register(new URL("service-worker.js", root));
  if (serviceWorker.controller?.scriptURL.startsWith(`${root}service-worker`)) return;
  registration.active?.postMessage({ type: "claim" }); // A hard reload bypasses it.
  await hasTakenOver;
}

export async function prepareForInput(): Promise<void> {
  // If this fails, input() says what to do when a cell calls it.
  if (!canSuspend && canWorkOffline) await register().catch(() => {});
}

export async function answerThroughServiceWorker(
  ticket: string,
  text: string | null,
): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration(root);
  registration?.active?.postMessage({ type: "answer", ticket, text });
}

export async function saveOffline(progress: (share: number) => void): Promise<void> {
  await register();
  void navigator.storage?.persist?.();
  await saveSite(root, progress);
}

/** Brings a saved copy up to date, so that going offline does not go back in time. */
export async function refreshOfflineCopy(): Promise<void> {
  if (!canWorkOffline) return;
  try {
    if (await caches.has(CACHE_PREFIX + root.pathname)) await saveSite(root, () => {});
  } catch {} // Offline now: the copy stays as it is.
}
