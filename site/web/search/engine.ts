// Answers a query from a site's index. Nothing here or in what it imports touches the page.
import { Corpus, type Field } from "./corpus";
import { excerpt, marked, type Piece } from "./excerpt";
import { type Query, QueryReader } from "./query";
import { rank } from "./ranking";
import type { SiteIndex } from "./site-index";

export interface Result {
  /** The page's address, from the folder that holds the index. */
  address: string;
  anchor: string;
  pageTitle: string;
  heading: Piece[];
  excerpt: Piece[];
}

export interface Answer {
  count: number;
  /** The words of the query that the site has in no form. */
  missing: string[];
  /** Makes the results between two places of the order. Most are never shown, so never made. */
  results(from: number, to: number): Result[];
}

export class Engine {
  private readonly corpus: Corpus;
  private readonly reader: QueryReader;

  constructor(private readonly index: SiteIndex) {
    this.corpus = new Corpus(index.sections);
    this.reader = new QueryReader(this.corpus, index);
  }

  search(typed: string): Answer {
    const query = this.reader.read(typed);
    const order = rank(query, this.corpus, this.index.sections);
    const named = query.phrases.filter(({ terms }) => terms.length).flatMap(({ words }) => words);
    const missing = query.words.filter((word) => !word.spans.length && !named.includes(word));
    return {
      count: order.length,
      missing: missing.map(({ text }) => text),
      results: (from, to) => order.slice(from, to).flatMap((number) => this.result(number, query)),
    };
  }

  private result(number: number, query: Query): Result | [] {
    const section = this.index.sections[number];
    const page = section && this.index.pages[section.page];
    if (!page) return [];
    return {
      address: page.address,
      anchor: section.anchor,
      pageTitle: page.title,
      heading: marked(section.heading || page.title, this.spans(query, number, "heading")),
      excerpt: this.excerpt(number, query),
    };
  }

  /** Prefers a match in the prose, then the glossary's words for the section, then its code. */
  private excerpt(number: number, query: Query): Piece[] {
    const { sections } = this.index;
    const of = (section: number, field: Field) =>
      excerpt(sections[section]?.[field] ?? "", this.spans(query, section, field));
    const prose = of(number, "text");
    if (hasMark(prose)) return prose;
    const entry = sections.findIndex(
      ({ lesson }, other) => lesson === number && this.spans(query, other, "heading").length > 0,
    );
    if (entry >= 0) {
      const names = marked(sections[entry]?.heading ?? "", this.spans(query, entry, "heading"));
      return [...names, { text: " — ", isMarked: false }, ...of(entry, "text")];
    }
    const code = of(number, "code");
    return hasMark(code) ? code : prose;
  }

  private spans({ words, phrases }: Query, section: number, field: Field) {
    return [...words, ...phrases].flatMap(({ spans }) => this.corpus.within(spans, section, field));
  }
}

function hasMark(pieces: Piece[]): boolean {
  return pieces.some(({ isMarked }) => isMarked);
}
