// What a cell's buttons, code and widgets do when used.
import { closest, element } from "../dom";
import type { Runner } from "../python/runner";
import { settings } from "../settings";
import type { Cell } from "./cell";
import { share } from "./share";
import { Widgets } from "./widgets";

export function connectControls(cell: Cell, runner: Runner): void {
  const actions: Record<string, () => void> = {
    run: () => runner.run(cell),
    stop: () => runner.stop(cell),
    reset: () => {
      if (cell.isBusy) runner.stop(cell);
      cell.reset();
    },
    share: () => share(cell),
    expand: () => toggleFullScreen(cell.element),
    unfold: () => {
      const isFolded = cell.element.classList.toggle("bd-folded");
      cell.action("unfold").ariaExpanded = String(!isFolded);
    },
  };
  cell.element.dataset.preventSwipe = "";
  cell.element.addEventListener("click", async (event) => {
    actions[closest(event, ".bd-source [data-action]")?.dataset.action ?? ""]?.();
    if (closest(event, ".bd-code .bd-listing"))
      (await cell.openEditor())?.focusAt(event.clientX, event.clientY);
  });
  new Widgets(cell.output.element, async (move) => {
    await runner.respond(cell, move);
    return cell.state === "done";
  });
}

/** Makes an element for a cell that this view does not show, so that later cells can use it. */
export function standIn(): HTMLElement {
  return element("div", { innerHTML: settings.standIn });
}

/** Fills the window with a cell. A popover escapes the slide's scaling, and works on an iPhone. */
function toggleFullScreen(cell: HTMLElement): void {
  if (cell.popover) cell.popover = null;
  else {
    cell.popover = "auto";
    cell.ontoggle = (event) => {
      if (event.target === cell && event.newState === "closed") cell.popover = null;
    };
    cell.showPopover();
  }
}
