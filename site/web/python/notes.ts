// Tells, above a cell's output, of the earlier cells that failed or were skipped.
import type { Cell } from "../cells/cell";
import { button } from "../dom";
import { text } from "../settings";
import type { Note, SkipReason } from "./protocol";

const MOST_NUMBERS = 6;
const REASONS: Record<SkipReason, string> = {
  input: "skippedForInput",
  slow: "skippedAsSlow",
  stopped: "skippedAsStopped",
  crashed: "skippedAsCrashing",
  download: "skippedForDownload",
};

export interface NoteActions {
  cells: Cell[];
  reveal(cell: Cell): void;
  run(cell: Cell, wish: { insist: Cell[] }): void;
}

export function showNotes(cell: Cell, notes: Note[], actions: NoteActions): void {
  const outcomes = new Map(notes);
  const unfinished = actions.cells.filter(({ id }) => outcomes.has(id));
  const failed = unfinished.filter(({ id }) => outcomes.get(id) === "error");
  const skipped = unfinished.filter((other) => !failed.includes(other));
  cell.notices.clear("failed", "skipped");

  const [firstFailed] = failed;
  if (firstFailed) {
    const key = failed.length > 1 ? "severalFailed" : "earlierFailed";
    const show = button(text("showCell"), () => actions.reveal(firstFailed));
    cell.notices.show("failed", text(key, { number: numbersOf(failed) }), show);
  }
  const reason = notes.find(([, outcome]) => outcome !== "error")?.[1];
  if (reason && reason !== "error") {
    const [key, offer] =
      skipped.length > 1 ? ["severalSkipped", "runAllSkipped"] : [REASONS[reason], "runSkipped"];
    const run = button(text(offer), () => actions.run(cell, { insist: skipped }));
    cell.notices.show("skipped", text(key, { number: numbersOf(skipped) }), run);
  }
}

function numbersOf(cells: Cell[]): string {
  const numbers = cells.map(({ number }) => String(number));
  if (numbers.length > MOST_NUMBERS)
    numbers.splice(MOST_NUMBERS - 2, numbers.length - MOST_NUMBERS + 1, "…");
  return numbers.join(text("comma"));
}
