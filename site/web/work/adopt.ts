// After a lesson is republished, moves work from cells that are gone to the cells that replace them.
import { settings } from "../settings";
import { announce } from "../shell/banner";
import { matchWork, type Place, siblingsOf } from "./matching";
import { type Item, store } from "./store";

type Question = Omit<Place, "kind">;

/** Moves saved work to the cells that replace its own, and returns the code that found no cell. */
export function codeWithoutCell(quizzes: Question[]): string[] {
  const places = [
    ...settings.cells.map(({ id, source }): Place => ({ id, original: source, kind: "cell" })),
    ...quizzes.map(({ id, original }): Place => ({ id, original, kind: "quiz" })),
  ];
  return adoptWork(places).flatMap((item) =>
    item.kind === "cell" ? [...(item.undo ?? []), ...(item.code ? [item.code] : [])] : [],
  );
}

/** Tells the student of code that has lost its cell, until they dismiss the message. */
export function tellOfCodeWithoutCell(quizzes: Question[]): void {
  const code = codeWithoutCell(quizzes).join("\n");
  const told = `told:${settings.lesson}`;
  if (code && code !== store.preference(told))
    announce("orphansKept", () => store.setPreference(told, code));
}

/** Moves saved work to new places, and returns the work that found none. That stays saved. */
function adoptWork(places: Place[]): Item[] {
  store.siblings = siblingsOf(places);
  const ids = new Set(places.map(({ id }) => id));
  const homeless = store
    .everything()
    .filter((item) => item.lesson === settings.lesson && !ids.has(item.id));
  const freePlaces = places.filter(({ id }) => !store.read(id));
  const matches = matchWork(homeless, freePlaces);
  for (const [item, place] of matches) {
    if (store.put({ ...item, id: place.id, siblings: store.siblings })) store.remove(item);
  }
  return homeless.filter((item) => !matches.has(item));
}
