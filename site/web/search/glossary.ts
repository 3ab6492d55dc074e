// Recognises the glossary's names in a query.
import type { Term } from "./site-index";
import { isUnspaced, root, tokens } from "./words";

/** A token of the query, with the roots that it may stand for. */
export interface Token {
  text: string;
  /** Its own root if the site has it, and otherwise those of its completions or corrections. */
  roots: string[];
  /** Other roots, which count only if the words around it fit a name as well. */
  unlikelyRoots: string[];
}

/** Says that the tokens from `from` up to `to` are a name of these terms. */
export interface Mention {
  from: number;
  to: number;
  terms: Term[];
}

const SHORTEST_WITH_WRONG_CHARACTER = 4;
// "gradient decent" fits "gradient descent" better than it fits "gradient". But any character
// after a Chinese name could be taken for a mistake in a longer name, so there the shorter wins.
const TYPO_COST = 0.9;
const WRONG_CHARACTER_COST = 1.1;

export class Glossary {
  private readonly names: { roots: string[]; term: Term }[];

  constructor(terms: Term[]) {
    this.names = terms
      .flatMap((term) => term.names.map((name) => ({ roots: tokens(name).map(root), term })))
      .filter(({ roots }) => roots.length > 0);
  }

  /**
   * Finds the names in a query. Of two that overlap, the one that fits more tokens stays.
   * `isOnSite` says whether the site has some Chinese text as typed, which then is no mistake.
   */
  mentions(query: Token[], isOnSite: (letters: string) => boolean): Mention[] {
    const found: (Mention & { fit: number })[] = [];
    for (let from = 0; from < query.length; from++) {
      for (const { roots, term } of this.names) {
        const to = from + roots.length;
        const fit = to <= query.length ? fitOf(query.slice(from, to), roots, isOnSite) : 0;
        if (fit > 0) found.push({ from, to, terms: [term], fit });
      }
    }
    const kept: typeof found = [];
    for (const mention of found.sort((a, b) => b.fit - a.fit)) {
      const rival = kept.find(({ from, to }) => from < mention.to && mention.from < to);
      if (!rival) kept.push(mention);
      else if (rival.from === mention.from && rival.fit === mention.fit) {
        rival.terms = [...new Set([...rival.terms, ...mention.terms])];
      }
    }
    return kept;
  }
}

/** Returns the name's length if the tokens spell it, a little less with one mistake, or else 0. */
function fitOf(typed: Token[], name: string[], isOnSite: (letters: string) => boolean): number {
  const wrong = typed.filter((token, i) => !token.roots.includes(name[i] ?? ""));
  const [mistake] = wrong;
  if (!mistake) return name.length;
  if (wrong.length > 1 || name.length === 1) return 0;
  const wanted = name[typed.indexOf(mistake)] ?? "";
  const isWrongCharacter =
    name.length >= SHORTEST_WITH_WRONG_CHARACTER &&
    isUnspaced(wanted) &&
    isUnspaced(mistake.text) &&
    !isOnSite(typed.map(({ text }) => text).join(""));
  if (isWrongCharacter) return name.length - WRONG_CHARACTER_COST;
  return mistake.unlikelyRoots.includes(wanted) ? name.length - TYPO_COST : 0;
}
