// Orders the sections that match a query. The score is BM25, with a weight for each field.
import type { Corpus, Field, Span } from "./corpus";
import type { Query, Word } from "./query";
import type { Section } from "./site-index";

const FIELD_WEIGHTS: Record<Field, number> = { heading: 6, bold: 3, text: 1, code: 0.3 };
const WHOLE_HEADING_WEIGHT = 15;
const SATURATION = 2.5; // The weighted count of matches that earns half of the most possible.
const USUAL_LENGTH = 300; // Characters of a section. In a longer one, each match counts for less.
const PHRASE_WEIGHT = 0.7;
const TERM_WEIGHT = 1.5;
const LESSON_COUNT = 12; // A glossary's link to a section counts as this many matches in it.
const PAGE_WEIGHT = 1; // What a section gains if its page is the one most about the query.
const REPEAT_WEIGHT = 0.75; // Each further result from one page counts this much of the last.
const WEAKEST_PARTIAL = 0.04; // A section that lacks a word needs this share of the best score.

/** How well one section matches. */
interface Match {
  section: number;
  page: number;
  score: number;
  words: Set<Word>;
}

/** Returns the numbers of the matching sections, the best first. */
export function rank(query: Query, corpus: Corpus, sections: Section[]): number[] {
  const matches = new Map<number, Match>();
  const rarity = (found: number) => Math.log(1 + sections.length / Math.max(found, 1));

  const credit = (counts: Map<number, number>, words: Word[], weight: number) => {
    const most = weight * rarity(counts.size);
    for (const [section, count] of counts) {
      const page = sections[section]?.page ?? 0;
      const match = matches.get(section) ?? { section, page, score: 0, words: new Set() };
      match.score += (most * count) / (count + SATURATION);
      for (const word of words) match.words.add(word);
      matches.set(section, match);
    }
  };

  const importance = new Map<Word, number>();
  for (const word of query.words) {
    const counts = weightedCounts(word.spans, corpus, sections);
    credit(counts, [word], 1);
    if (counts.size > 0) importance.set(word, rarity(counts.size));
  }
  for (const { words, spans, terms } of query.phrases) {
    const counts = weightedCounts(spans, corpus, sections);
    for (const { lesson } of terms) {
      if (lesson !== undefined) counts.set(lesson, (counts.get(lesson) ?? 0) + LESSON_COUNT);
    }
    credit(counts, words, terms.length > 0 ? TERM_WEIGHT : PHRASE_WEIGHT);
    for (const word of words) {
      if (counts.size > 0 && !importance.has(word)) importance.set(word, rarity(counts.size));
    }
  }

  const found = [...matches.values()];
  const whole = sum(importance.values());
  for (const match of found) {
    const share = sum([...match.words].map((word) => importance.get(word) ?? 0)) / whole;
    match.score *= share * (sections[match.section]?.weight ?? 1);
  }
  favourPagesOnTheSubject(found);
  const best = highest(found.map(({ score }) => score));
  const kept = found.filter(
    ({ words, score }) => words.size === importance.size || score >= WEAKEST_PARTIAL * best,
  );
  return [...new Set([...lessonsOfWholeQuery(query), ...variedOrder(kept)])];
}

/** Counts the spans in each section, each by its strength and by the field that it is in. */
function weightedCounts(spans: Span[], corpus: Corpus, sections: Section[]): Map<number, number> {
  const counts = new Map<number, number>();
  const named = new Map<number, number>();
  for (const { start, end, strength } of spans) {
    const { section, field } = corpus.locate(start);
    const { lesson, [field]: text = "" } = sections[section] ?? {};
    const dilution = Math.sqrt(Math.max(1, text.length / USUAL_LENGTH));
    const isWholeHeading = field === "heading" && end - start === text.length;
    const weight = isWholeHeading ? WHOLE_HEADING_WEIGHT : FIELD_WEIGHTS[field];
    counts.set(section, (counts.get(section) ?? 0) + (strength * weight) / dilution);
    if (field === "heading" && lesson !== undefined) named.set(lesson, strength);
  }
  // A part of a glossary's name counts for the section that teaches the term, as bold text would.
  for (const [lesson, strength] of named) {
    counts.set(lesson, Math.max(counts.get(lesson) ?? 0, strength * FIELD_WEIGHTS.bold));
  }
  return counts;
}

/** A page that keeps coming back to the query teaches it. One that names it once only recalls it. */
function favourPagesOnTheSubject(matches: Match[]): void {
  const totals = new Map<number, number>();
  for (const { page, score } of matches) totals.set(page, (totals.get(page) ?? 0) + score ** 2);
  const most = highest(totals.values());
  for (const match of matches) {
    match.score *= 1 + (PAGE_WEIGHT * (totals.get(match.page) ?? 0)) / most;
  }
}

/** Returns the sections that the glossary links to, if the query is one term and nothing else. */
function lessonsOfWholeQuery({ words, phrases }: Query): number[] {
  return phrases
    .filter((phrase) => phrase.words.length === words.length)
    .flatMap(({ terms }) => terms.flatMap(({ lesson }) => lesson ?? []));
}

/** Sorts by score, but keeps one page from filling the top of the list. */
function variedOrder(matches: Match[]): number[] {
  const byScore = (a: Match, b: Match) => b.score - a.score || a.section - b.section;
  const seen = new Map<number, number>();
  for (const match of matches.sort(byScore)) {
    const earlier = seen.get(match.page) ?? 0;
    match.score *= REPEAT_WEIGHT ** Math.min(earlier, 3);
    seen.set(match.page, earlier + 1);
  }
  return matches.sort(byScore).map(({ section }) => section);
}

function sum(numbers: Iterable<number>): number {
  return [...numbers].reduce((total, number) => total + number, 0);
}

function highest(numbers: Iterable<number>): number {
  return [...numbers].reduce((most, number) => Math.max(most, number), 0);
}
