// Decides which new cell or quiz takes over the saved work of one that is gone.
import type { Item } from "./store";

/** A cell or quiz of the lesson as it is now. */
export interface Place {
  id: string;
  kind: Item["kind"];
  original: string;
}

const LEAST_LIKENESS = { cell: 0.3, quiz: 0.7 };

/** Lists the places in the short form that each saved item keeps as its `siblings`. */
export function siblingsOf(places: Place[]): string {
  return places.map(({ id }) => shortId(id)).join(" ");
}

/** Pairs each item with the most similar place that is new since the item was saved, best first. */
export function matchWork(items: Item[], freePlaces: Place[]): Map<Item, Place> {
  const candidates = items.flatMap((item) => {
    const known = new Set(item.siblings.split(" "));
    return freePlaces
      .filter((place) => place.kind === item.kind && !known.has(shortId(place.id)))
      .map((place) => ({ item, place, score: likeness(item.original, place.original) }))
      .filter(({ score }) => score >= LEAST_LIKENESS[item.kind]);
  });
  const matches = new Map<Item, Place>();
  const taken = new Set<Place>();
  for (const { item, place } of candidates.sort((a, b) => b.score - a.score)) {
    if (matches.has(item) || taken.has(place)) continue;
    matches.set(item, place);
    taken.add(place);
  }
  return matches;
}

/** Returns the share of three-letter pieces that two texts have in common (Dice's coefficient). */
export function likeness(first: string, second: string): number {
  const pieces = (text: string) => new Set(Array.from(text, (_, i) => text.slice(i, i + 3)));
  const [a, b] = [pieces(first), pieces(second)];
  const shared = [...a].filter((piece) => b.has(piece));
  return shared.length ? (2 * shared.length) / (a.size + b.size) : 0;
}

/** Keeps six digits of an id's hash, and the suffix that tells equal cells apart. */
function shortId(id: string): string {
  return id.slice(1, 7) + id.slice(11);
}
