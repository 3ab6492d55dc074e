/** Gives the widgets their texts, from the catalogue in ../languages for the page's language. */

import english from "../languages/en.json";

type Key = keyof typeof english.interface;
type Texts = Partial<Record<Key, string>>;

// esbuild bundles every file that the path given to `require` could name, so no list is needed.
declare function require(path: string): { interface?: Texts };

/** Returns the tag of the catalogue that bowdrill chose for this page. */
function pageLanguage(): string {
  const settings = globalThis.document?.querySelector("script[data-bowdrill]")?.textContent;
  return settings ? JSON.parse(settings).text.language : "en";
}

function textsIn(language: string): Texts {
  try {
    return require(`../languages/${language}.json`).interface ?? {};
  } catch {
    return {}; // bowdrill has this language, but the widgets do not.
  }
}

const translated = textsIn(pageLanguage());

/** Returns a text with its gaps filled. A missing or empty translation gives the English. */
export function text(key: Key, gaps: Record<string, string | number> = {}): string {
  const template = translated[key] || english.interface[key];
  return template.replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));
}
