// Holds the whole site as one string, and finds where words and phrases stand in it.
import type { Section } from "./site-index";
import { lowercase, WORD } from "./words";

export const FIELDS = ["heading", "bold", "text", "code"] as const;
export type Field = (typeof FIELDS)[number];

/** A stretch of the corpus that matches. Its strength is 1 if it matches exactly. */
export interface Span {
  start: number;
  end: number;
  strength: number;
}

const INSIDE_PHRASE = /^[ \-‐‑–_'’/·.]{0,2}$/; // What may stand between two words of a phrase.

export class Corpus {
  private readonly text: string;
  /** Where each field of each section starts. */
  private readonly starts: number[] = [];
  private readonly places = new Map<string, number[]>();

  constructor(sections: Section[]) {
    const fields = sections.flatMap((section) => FIELDS.map((field) => section[field]));
    let start = 0;
    for (const field of fields) {
      this.starts.push(start);
      start += field.length + 1;
    }
    this.text = lowercase(fields.join("\n"));
    for (const { 0: word, index } of this.text.matchAll(WORD)) {
      const places = this.places.get(word);
      if (places) places.push(index);
      else this.places.set(word, [index]);
    }
  }

  words(): Iterable<string> {
    return this.places.keys();
  }

  includes(letters: string): boolean {
    return this.text.includes(letters);
  }

  findWord(word: string, strength: number): Span[] {
    const places = this.places.get(word) ?? [];
    return places.map((start) => ({ start, end: start + word.length, strength }));
  }

  /** Finds these very letters, wherever words begin and end. */
  findLetters(letters: string): Span[] {
    const spans: Span[] = [];
    let start = this.text.indexOf(letters);
    while (start >= 0) {
      const end = start + letters.length;
      spans.push({ start, end, strength: 1 });
      start = this.text.indexOf(letters, end);
    }
    return spans;
  }

  /** Finds where a span of each list follows one of the list before. Each list is in order. */
  findPhrase(lists: Span[][]): Span[] {
    return lists.reduce((firsts, seconds) => {
      const joined: Span[] = [];
      let next = 0;
      for (const { start, end, strength } of firsts) {
        while ((seconds[next]?.start ?? end) < end) next++;
        const second = seconds[next];
        if (second && INSIDE_PHRASE.test(this.text.slice(end, second.start))) {
          joined.push({ start, end: second.end, strength: Math.min(strength, second.strength) });
        }
      }
      return joined;
    });
  }

  /** Returns the section and the field that hold a position. */
  locate(position: number): { section: number; field: Field } {
    const slot = countUpTo(this.starts.length, (i) => (this.starts[i] ?? 0) <= position) - 1;
    const field = FIELDS[slot % FIELDS.length] ?? "text";
    return { section: Math.floor(slot / FIELDS.length), field };
  }

  /** Returns those of the ordered spans that lie in one field, counted from the field's start. */
  within(spans: Span[], section: number, field: Field): Span[] {
    const slot = section * FIELDS.length + FIELDS.indexOf(field);
    const [from = 0, to = Infinity] = this.starts.slice(slot, slot + 2);
    const before = (limit: number) =>
      countUpTo(spans.length, (i) => (spans[i]?.start ?? 0) < limit);
    return spans
      .slice(before(from), before(to))
      .map((span) => ({ ...span, start: span.start - from, end: span.end - from }));
  }
}

/** Puts lists of spans into one order. Of those that start together, the strongest stays. */
export function union(lists: Span[][]): Span[] {
  return lists
    .flat()
    .sort((a, b) => a.start - b.start || b.strength - a.strength || b.end - a.end)
    .filter((span, i, spans) => span.start !== spans[i - 1]?.start);
}

/** Counts, by halving, the leading numbers below `length` for which `holds` is true. */
function countUpTo(length: number, holds: (i: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
