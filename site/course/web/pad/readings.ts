import { element } from "../../../web/dom";
import { CLASSES } from "../common/digits";
import { percent } from "../common/numbers";
import type { Predictions } from "../common/protocol";
import { text } from "../common/text";

const DIGITS = Array.from({ length: CLASSES }, (_, digit) => digit);
const ANNOUNCE_AFTER_MS = 600;

/** Shows a table with each model's best guess, and its probability for every digit. */
export class Readings {
  readonly element: HTMLElement;
  private readonly columns: { name: string; guess: HTMLElement; cells: HTMLElement[] }[];
  private readonly announcement = element("p", { className: "digits-unseen", role: "status" });
  private timer?: number;

  constructor(models: readonly string[]) {
    this.columns = models.map((name) => ({
      name,
      guess: element("b", { className: "pad-guess" }),
      cells: DIGITS.map(() => element("td")),
    }));
    const head = element(
      "tr",
      {},
      element(
        "th",
        { scope: "col" },
        element("span", { className: "digits-unseen" }, text("pad.digit")),
      ),
      ...this.columns.map(({ name, guess }) => element("th", { scope: "col" }, name, " ", guess)),
    );
    const rows = DIGITS.map((digit) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, `${digit}`),
        ...this.columns.flatMap(({ cells }) => cells[digit] ?? []),
      ),
    );
    const table = element(
      "table",
      { className: "pad-table", ariaLabel: text("pad.probabilities") },
      element("thead", {}, head),
      element("tbody", {}, ...rows),
    );
    this.element = element("div", { className: "pad-readings" }, table, this.announcement);
    this.show([]);
  }

  show(predictions: Predictions): void {
    const sentences = this.columns.flatMap(({ name, guess, cells }, column) => {
      const chances = predictions[column] ?? [];
      const highest = Math.max(...chances);
      const best = chances.indexOf(highest);
      guess.textContent = best < 0 ? "" : `${best}`;
      for (const [digit, cell] of cells.entries()) {
        const chance = chances[digit] ?? Number.NaN;
        cell.replaceChildren(element("span", {}, Number.isFinite(chance) ? percent(chance) : "–"));
        cell.style.setProperty("--chance", `${chance || 0}`);
        cell.classList.toggle("pad-best", digit === best);
      }
      if (best < 0) return [];
      return [text("pad.guess", { model: name, digit: best, chance: percent(highest) })];
    });
    // A screen reader hears the result once the pen rests, not at every move.
    clearTimeout(this.timer);
    this.announcement.textContent = "";
    this.timer = setTimeout(() => {
      this.announcement.textContent = sentences.join(" ");
    }, ANNOUNCE_AFTER_MS);
  }
}
