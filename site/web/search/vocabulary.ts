// Works out which of the site's words a typed word may stand for.
import SearchableMap from "minisearch/SearchableMap";
import { plain, root } from "./words";

const SHORTEST_WITH_TYPO = 4; // One change turns a shorter word into too many others.
const SHORTEST_PART = 3;
const LONGEST_SPLIT = 24;

export class Vocabulary {
  private readonly formsByRoot = new Map<string, string[]>();
  private readonly rootBySpelling = new SearchableMap<string>();

  constructor(words: Iterable<string>) {
    for (const word of new Set(words)) {
      const wordRoot = root(word);
      this.formsByRoot.set(wordRoot, [...this.forms(wordRoot), word]);
      this.rootBySpelling.set(plain(word), wordRoot);
    }
  }

  /** Returns the site's words that have this root. */
  forms(wordRoot: string): string[] {
    return this.formsByRoot.get(wordRoot) ?? [];
  }

  has(word: string): boolean {
    return this.formsByRoot.has(root(word));
  }

  /** Returns the roots of the words that start with these letters. */
  completions(start: string): string[] {
    return [...new Set(this.rootBySpelling.atPrefix(plain(start)).values())];
  }

  /** Returns the roots of the words that are one letter, or one swap of two letters, away. */
  corrections(typed: string): string[] {
    const word = plain(typed);
    if (word.length < SHORTEST_WITH_TYPO || /\d/.test(word)) return [];
    const edited = [word, word.replace(/s$/, "")]
      .filter((form) => form.length >= SHORTEST_WITH_TYPO)
      .flatMap((form) => [...this.rootBySpelling.fuzzyGet(form, 1).values()])
      .map(([wordRoot]) => wordRoot);
    const swapped = swaps(word).filter((other) => this.has(other));
    return [...new Set([...edited, ...swapped.map(root)])];
  }

  /** Splits a word such as "hillclimbing" or "qtable" into the site's words, if that is possible. */
  split(word: string): string[] | undefined {
    if (word.length > LONGEST_SPLIT) return undefined;
    for (let cut = word.length - SHORTEST_PART; cut > 0; cut--) {
      const [first, rest] = [word.slice(0, cut), word.slice(cut)];
      if (!this.rootBySpelling.has(first)) continue;
      if (this.has(rest)) return [first, rest];
      const others = cut >= SHORTEST_PART ? this.split(rest) : undefined;
      if (others?.every((part) => part.length >= SHORTEST_PART)) return [first, ...others];
    }
    return undefined;
  }
}

function swaps(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, i) => word.slice(0, i) + word.charAt(i + 1) + word.charAt(i) + word.slice(i + 2),
  );
}
