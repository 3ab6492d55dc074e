// Turns what the reader typed into the things to look for, and finds each in the corpus.
import { type Corpus, type Span, union } from "./corpus";
import { Glossary, type Mention, type Token } from "./glossary";
import type { SiteIndex, Term } from "./site-index";
import { Vocabulary } from "./vocabulary";
import { isFiller, isUnspaced, lowercase, plain, root, tokens } from "./words";

/** A word of the query. It is made of the tokens from `from` up to `to`. */
export interface Word {
  text: string;
  from: number;
  to: number;
  spans: Span[];
}

/** Several words side by side, or a term under any of its names. It answers for those words. */
export interface Phrase {
  words: Word[];
  spans: Span[];
  terms: Term[];
}

export interface Query {
  words: Word[];
  phrases: Phrase[];
}

const MOST_TOKENS = 32; // A pasted page must not hold up the browser.
const LONGEST_QUERY = 200;
const OTHER_FORM_STRENGTH = 0.5;
const COMPLETION_STRENGTH = 0.3; // For the longer words that start with a word of the site.
const SHORTEST_COMPLETED = 3;

export class QueryReader {
  private readonly vocabulary: Vocabulary;
  private readonly glossary: Glossary;
  private readonly segmenter: Intl.Segmenter;
  private readonly termSpans = new Map<Term, Span[]>();

  constructor(
    private readonly corpus: Corpus,
    { terms, language }: SiteIndex,
  ) {
    const named = terms.flatMap(({ names }) => names.flatMap(tokens));
    this.vocabulary = new Vocabulary([...corpus.words(), ...named.filter((t) => !isUnspaced(t))]);
    this.glossary = new Glossary(terms);
    this.segmenter = new Intl.Segmenter(language, { granularity: "word" });
  }

  read(typed: string): Query {
    const text = lowercase(typed.slice(0, LONGEST_QUERY).normalize("NFKC")).replace(/\s+/g, " ");
    const literal = text.trim();
    const all = this.respaced(tokens(text).slice(0, MOST_TOKENS));
    if (all.length === 0) {
      const signs = literal ? [literal] : [];
      return { words: signs.map((sign) => this.lettersAt(sign, 0)), phrases: [] };
    }
    const unfinished = text.endsWith(" ") ? -1 : all.length - 1;
    const query = all.map((token, i) => this.interpret(token, i === unfinished));
    const mentions = this.glossary.mentions(query, (letters) => this.corpus.includes(letters));
    const everyWord = this.words(query, mentions, unfinished);
    const telling = everyWord.filter(
      (word) => !isFiller(word.text) || mentions.some((mention) => isInside(word, mention)),
    );
    const words = telling.length > 0 ? telling : everyWord;

    const phrases: Phrase[] = mentions.map((mention) => ({
      words: words.filter((word) => isInside(word, mention)),
      spans: union(mention.terms.map((term) => this.findTerm(term))),
      terms: mention.terms,
    }));
    const runs = words.slice(1).map((_, i) => words.slice(i, i + 2));
    if (everyWord.length > 2) runs.push(everyWord);
    for (const run of runs) {
      const spans = this.corpus.findPhrase(run.map((word) => word.spans));
      phrases.push({ words: run.filter((word) => words.includes(word)), spans, terms: [] });
    }
    if (/[^\p{L}\p{N} ?'’-]/u.test(literal) && literal !== all[0]) {
      phrases.push({ words, spans: this.corpus.findLetters(literal), terms: [] }); // Code, as typed.
    }
    return { words, phrases };
  }

  /** Mends a missing or an extra space, as in "hillclimbing" and "over fitting". */
  private respaced(typed: string[]): string[] {
    const { vocabulary } = this;
    const mended: string[] = [];
    for (const token of typed) {
      const before = mended.at(-1);
      if (isUnspaced(token)) mended.push(token);
      else if (before && this.isBrokenWord(before, token)) mended.splice(-1, 1, before + token);
      else if (vocabulary.has(token) || this.guesses(token, false).length > 0) mended.push(token);
      else mended.push(...(vocabulary.split(token) ?? [token]));
    }
    return mended;
  }

  private isBrokenWord(first: string, second: string): boolean {
    if (isFiller(first) || second.length < 3 || !this.vocabulary.has(first + second)) return false;
    const apart = this.corpus.findPhrase([this.findForms(first), this.findForms(second)]);
    return apart.length === 0;
  }

  private interpret(text: string, isUnfinished: boolean): Token {
    const { vocabulary } = this;
    if (isUnspaced(text)) return { text, roots: [root(text)], unlikelyRoots: [] };
    const unlikelyRoots = vocabulary.corrections(text);
    if (isUnfinished) unlikelyRoots.push(...vocabulary.completions(text));
    const isKnown = vocabulary.has(text) || (isFiller(text) && !isUnfinished);
    return {
      text,
      roots: isKnown ? [root(text)] : this.guesses(text, isUnfinished),
      unlikelyRoots,
    };
  }

  /** Returns the roots that a word which the site lacks may stand for. */
  private guesses(word: string, isUnfinished: boolean): string[] {
    const mayBeShortened = isUnfinished || word.length > SHORTEST_COMPLETED;
    const completions = mayBeShortened ? this.vocabulary.completions(word) : [];
    return completions.length > 0 ? completions : this.vocabulary.corrections(word);
  }

  /** Groups the tokens into words. No Chinese word runs across the edge of a glossary's name. */
  private words(query: Token[], mentions: Mention[], unfinished: number): Word[] {
    const edges = new Set(mentions.flatMap(({ from, to }) => [from, to]));
    const words: Word[] = [];
    let run: string[] = [];
    for (const [i, token] of query.entries()) {
      if (!isUnspaced(token.text)) {
        const spans = this.findToken(token, i === unfinished);
        words.push({ text: token.text, from: i, to: i + 1, spans });
        continue;
      }
      run.push(token.text);
      if (isUnspaced(query[i + 1]?.text ?? "") && !edges.has(i + 1)) continue;
      let from = i + 1 - run.length;
      for (const letters of this.segments(run.join(""))) {
        words.push(this.lettersAt(letters, from));
        from += [...letters].length;
      }
      run = [];
    }
    return words;
  }

  /** Cuts Chinese text into words. The browser's dictionary lacks many, so the site has a say. */
  private segments(run: string): string[] {
    const pieces = [...this.segmenter.segment(run)].flatMap(({ segment }) => {
      const isUsable = isFiller(segment) || this.corpus.includes(segment);
      return isUsable ? [segment] : (segment.match(/..?/gu) ?? []);
    });
    const segments: string[] = [];
    for (const piece of pieces) {
      const before = segments.at(-1) ?? "";
      const isFragment = [before, piece].some((part) => part.length === 1);
      const belongsToBefore =
        before &&
        isFragment &&
        ![before, piece].some(isFiller) &&
        this.corpus.includes(before + piece);
      if (belongsToBefore) segments.splice(-1, 1, before + piece);
      else segments.push(piece);
    }
    return segments;
  }

  private lettersAt(text: string, from: number): Word {
    return { text, from, to: from + [...text].length, spans: this.corpus.findLetters(text) };
  }

  private findToken({ text, roots }: Token, isUnfinished: boolean): Span[] {
    if (!this.vocabulary.has(text)) return this.findRoots(roots, 1);
    const mayGoOn = isUnfinished && text.length >= SHORTEST_COMPLETED;
    const completions = mayGoOn ? this.vocabulary.completions(text) : [];
    return union([this.findForms(text), this.findRoots(completions, COMPLETION_STRENGTH)]);
  }

  private findRoots(roots: string[], strength: number): Span[] {
    const forms = roots.flatMap((wordRoot) => this.vocabulary.forms(wordRoot));
    return union(forms.map((form) => this.corpus.findWord(form, strength)));
  }

  /** Finds every form of a word. Forms of another length than a plural's count for less. */
  private findForms(word: string): Span[] {
    const length = (form: string) => plain(form).replace(/s$/, "").length;
    return union(
      this.vocabulary.forms(root(word)).map((form) => {
        const isClose = Math.abs(length(form) - length(word)) <= 1;
        return this.corpus.findWord(form, isClose ? 1 : OTHER_FORM_STRENGTH);
      }),
    );
  }

  private findTerm(term: Term): Span[] {
    const spans = this.termSpans.get(term) ?? union(term.names.map((name) => this.findName(name)));
    this.termSpans.set(term, spans);
    return spans;
  }

  private findName(name: string): Span[] {
    const parts: string[] = [];
    for (const token of tokens(name)) {
      const before = parts.at(-1) ?? "";
      if (isUnspaced(token) && isUnspaced(before)) parts.splice(-1, 1, before + token);
      else parts.push(token);
    }
    const lists = parts.map((part) =>
      isUnspaced(part) ? this.corpus.findLetters(part) : this.findForms(part),
    );
    return lists.length > 0 ? this.corpus.findPhrase(lists) : [];
  }
}

function isInside(word: Word, { from, to }: Mention): boolean {
  return from <= word.from && word.to <= to;
}
