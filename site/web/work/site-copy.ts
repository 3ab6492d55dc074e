// The offline copy of a site: one cache, filled from the list that the build writes.

export const CACHE_PREFIX = "bowdrill:";
export const INPUT_PATH = "bowdrill-input";
const MANIFEST = "offline.json";
const AT_ONCE = 4;

type Manifest = Record<string, [hash: string, bytes: number]>;

/** Returns one spelling for each file, however a link escapes its name. */
export function cacheKey(url: URL): string {
  const path = url.pathname.replace(/\/$/, "/index.html").split("/");
  return url.origin + path.map((step) => encodeURIComponent(decodeURIComponent(step))).join("/");
}

/** Downloads what is missing or changed. Old files go only once all new ones have arrived. */
export async function saveSite(root: URL, progress: (share: number) => void): Promise<void> {
  const urlOf = (name: string) =>
    cacheKey(new URL(name.split("/").map(encodeURIComponent).join("/"), root));
  const download = async (name: string) => {
    // The service worker lets such requests pass, so they never come from the old copy.
    const response = await fetch(urlOf(name), {
      cache: "no-cache",
      headers: { "X-Bowdrill": "copy" },
    });
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    // Some hosts redirect index.html to its folder, and a page may not come from a redirect.
    return response.redirected ? new Response(response.body, response) : response;
  };
  const listing = await download(MANIFEST);
  const manifest: Manifest = await listing.clone().json();
  const cache = await caches.open(CACHE_PREFIX + root.pathname);
  const saved: Manifest = (await (await cache.match(urlOf(MANIFEST)))?.json()) ?? {};
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const needed = Object.entries(manifest).filter(
    ([name, [hash]]) => !present.has(urlOf(name)) || (hash && saved[name]?.[0] !== hash),
  );
  // Pages last: an interrupted update must not leave a page without its scripts.
  const pages = needed.filter(([name]) => name.endsWith(".html"));
  const wanted = [...needed.filter((file) => !pages.includes(file)), ...pages];
  const total = wanted.reduce((sum, [, [, bytes]]) => sum + bytes, 0);
  let done = 0;
  const worker = async () => {
    for (let next = wanted.shift(); next; next = wanted.shift()) {
      const [name, [, bytes]] = next;
      await cache.put(urlOf(name), await download(name));
      done += bytes;
      progress(done / total);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  await cache.put(urlOf(MANIFEST), listing);
  const current = new Set([MANIFEST, ...Object.keys(manifest)].map(urlOf));
  for (const url of present) if (!current.has(url)) await cache.delete(url);
}
