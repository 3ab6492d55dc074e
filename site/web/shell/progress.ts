// On a list of lessons, shows how much of each one the student has finished.
import { all, element } from "../dom";
import { root, settings, text } from "../settings";
import { store } from "../work/store";

/** A list of lessons does not know how many exercises and quizzes each has, so the lesson says. */
export function noteTaskCount(quizzes: number): void {
  const count = String(quizzes + settings.cells.filter((cell) => cell.checks).length);
  const key = `tasks:${settings.lesson}`;
  if (store.preference(key) !== count) store.setPreference(key, count);
}

export function showProgress(): void {
  const finished = store
    .everything()
    .filter((item) => (item.kind === "cell" ? item.solved : item.isSubmitted));
  for (const old of all(".bd-progress")) old.remove();
  for (const link of all<HTMLAnchorElement>(
    ".bd-lessons li > a:first-child, .bd-lessons li > strong > a",
  )) {
    const path = decodeURIComponent(link.pathname.slice(root.pathname.length));
    const folder = path.replace(/\/(\w+\.html)?$/, "");
    const readme = `${folder}/README`; // It may be the folder's page, and keeps its own name.
    const lesson = finished.some((item) => item.lesson === readme) ? readme : folder;
    const count = finished.filter((item) => item.lesson === lesson).length;
    const total = Number(store.preference(`tasks:${lesson}`));
    if (count) link.closest("li")?.append(progress(count, total));
  }
}

/** Work that was imported comes without a total. */
function progress(count: number, total: number): HTMLElement {
  const parts =
    total >= count
      ? [
          element("progress", { max: total, value: count, ariaHidden: "true" }),
          text("finishedOf", { count, total }),
        ]
      : [text("finished", { count })];
  return element("small", { className: "bd-progress" }, ...parts);
}
