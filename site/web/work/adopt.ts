// After a lesson is republished, moves work from cells that are gone to the cells that replace them.
import { settings } from "../settings";
import { announce } from "../shell/banner";
import { type Item, store } from "./store";

type Question = Omit<Place, "kind">;

interface Place {
  id: string;
  kind: Item["kind"];
  original: string;
}

const LEAST_LIKENESS = { cell: 0.3, quiz: 0.7 };

/** Short forms of the ids, to keep each saved item small. */
const mark = (id: string) => id.slice(1, 7) + id.slice(11);

/** Moves what it can, and returns the code that found no cell. */
export function codeWithoutCell(quizzes: Question[]): string[] {
  const places = [
    ...settings.cells.map(({ id, source }): Place => ({ id, original: source, kind: "cell" })),
    ...quizzes.map(({ id, original }): Place => ({ id, original, kind: "quiz" })),
  ];
  return adoptWork(places).flatMap((item) =>
    item.kind === "cell" ? [...(item.undo ?? []), ...(item.code ? [item.code] : [])] : [],
  );
}

/** The student is told once of each such loss. */
export function tellOfCodeWithoutCell(quizzes: Question[]): void {
  const [code, told] = [codeWithoutCell(quizzes).join("\n"), `told:${settings.lesson}`];
  if (code && code !== store.preference(told))
    announce("orphansKept", () => store.setPreference(told, code));
}

/** Returns the work that found no place. It stays saved. */
function adoptWork(places: Place[]): Item[] {
  store.siblings = places.map(({ id }) => mark(id)).join(" ");
  const ids = new Set(places.map(({ id }) => id));
  const homeless = new Set(
    store.everything().filter((item) => item.lesson === settings.lesson && !ids.has(item.id)),
  );
  const pairs = [...homeless].flatMap((item) => {
    const known = new Set(item.siblings.split(" "));
    return places
      .filter((place) => place.kind === item.kind && !known.has(mark(place.id)))
      .map((place) => ({ item, place, score: likeness(item.original, place.original) }))
      .filter(({ score }) => score >= LEAST_LIKENESS[item.kind]);
  });
  for (const { item, place } of pairs.sort((a, b) => b.score - a.score)) {
    if (!homeless.has(item) || store.read(place.id)) continue;
    if (store.put({ ...item, id: place.id, siblings: store.siblings })) store.remove(item);
    homeless.delete(item);
  }
  return [...homeless];
}

/** The share of three-letter pieces that two texts have in common (Dice's coefficient). */
function likeness(first: string, second: string): number {
  const pieces = (text: string) => new Set(Array.from(text, (_, i) => text.slice(i, i + 3)));
  const [a, b] = [pieces(first), pieces(second)];
  return (2 * [...a].filter((piece) => b.has(piece)).length) / (a.size + b.size || 1);
}
