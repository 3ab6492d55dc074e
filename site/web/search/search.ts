// Finds the typed text itself. An index of words would have to guess where Chinese words end.

/** A page, or the part of one under a heading. */
export interface Section {
  location: string;
  title: string;
  text: string;
}

interface Result extends Section {
  score: number;
  terms: object;
}

const TITLE_WEIGHT = 10;
const PHRASE_WEIGHT = 100;
const MOST_COUNTED = 8;
const [BEFORE, AFTER] = [30, 130]; // Characters of an excerpt, around its first match.
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };

const segmenter = new Intl.Segmenter("zh-TW", { granularity: "word" });

/** Material gives them as HTML. */
export function toSections(entries: Section[]): Section[] {
  const plain = (html: string) =>
    html
      .replace(/<\/?(p|li|pre)>/g, " ")
      .replace(/<[^>]*>|\u200b/g, "")
      .replace(/&(amp|lt|gt|quot|#x27);/g, (_, name) => ENTITIES[name] ?? "")
      .replace(/\s+/g, " ");
  return entries.map(({ location, title, text }) => ({
    location,
    title: plain(title),
    text: plain(text),
  }));
}

/** The sections that hold every word of the query, by page, the best first. */
export function search(sections: Section[], typed: string): Result[][] {
  const query = typed.normalize("NFKC").trim().replace(/\s+/g, " ");
  const words = [...segmenter.segment(query)].filter(({ isWordLike }) => isWordLike);
  if (!query) return [];
  const phrase = pattern([query]);
  const each = words.map(({ segment }) => pattern([segment]));
  const any = pattern([query, ...words.map(({ segment }) => segment)]);

  const score = (section: Section) => {
    const weights = each.map((word) => weight(section, word));
    const scattered = weights.includes(0) ? 0 : weights.reduce((sum, more) => sum + more, 0);
    return PHRASE_WEIGHT * weight(section, phrase) + scattered;
  };
  const result = (section: Section): Result => ({
    location: section.location,
    title: marked(section.title, any),
    text: marked(excerpt(section.text, phrase, any), any),
    score: score(section),
    terms: {},
  });

  const pages = new Map<string, Result[]>();
  const found = sections.filter(score).map(result);
  for (const one of found.sort((a, b) => b.score - a.score)) {
    const [page = ""] = one.location.split("#");
    pages.set(page, [...(pages.get(page) ?? []), one]);
  }
  // Material names each group after the page's own entry.
  return [...pages].map(([page, results]) => {
    const top = sections.find(({ location }) => location === page);
    const isListed = results.some(({ location }) => location === page);
    return top && !isListed ? [...results, result(top)] : results;
  });
}

/** A Latin word matches only from its start, so that "AI" is not found in "train". */
function pattern(texts: string[]): RegExp {
  const sources = texts.map(
    (text) =>
      (/^[a-z]/i.test(text) ? "(?<![a-z])" : "") + text.replace(/[^\w\s\P{ASCII}]/gu, "\\$&"),
  );
  return new RegExp(`(${sources.join("|")})`, "gi");
}

function weight({ title, text }: Section, wanted: RegExp): number {
  const count = (within: string) => Math.min(within.match(wanted)?.length ?? 0, MOST_COUNTED);
  return TITLE_WEIGHT * count(title) + count(text);
}

function excerpt(text: string, ...wanted: RegExp[]): string {
  const at = wanted.map((one) => text.search(one)).find((place) => place >= 0) ?? 0;
  const [start, end] = [Math.max(at - BEFORE, 0), at + AFTER];
  return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

function marked(text: string, wanted: RegExp): string {
  return text
    .split(wanted)
    .map((part) => part.replaceAll("&", "&amp;").replaceAll("<", "&lt;"))
    .map((part, i) => (i % 2 ? `<mark>${part}</mark>` : part))
    .join("");
}
