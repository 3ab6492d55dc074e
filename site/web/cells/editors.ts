// Editors are costly, so a cell shows plain highlighted code until it comes into view.
import { one } from "../dom";
import type { Cell } from "./cell";

export function openEditorsInView(cells: Cell[]): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        void cells.find((cell) => cell.element.contains(target))?.openEditor();
      }
    },
    { rootMargin: "200px" },
  );
  // Stepped highlights need the plain listing, so those cells wait for a click.
  for (const { element } of cells)
    if (!element.querySelector("[data-lines]")) observer.observe(one(".bd-code", element));
}
