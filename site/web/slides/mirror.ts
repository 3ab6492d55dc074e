// The speaker view shows copies of the deck. They start no Python: what the speaker does there
// happens in the audience's window, and the copies show what that window shows.
import { all, closest, one } from "../dom";

const CONTROLS =
  "[data-action=run], [data-action=stop], [data-action=reset], [data-action=unfold], [data-action=expand], [data-output] *";

export const isCopy = new URLSearchParams(location.search).has("receiver");
document.documentElement.toggleAttribute("data-copy", isCopy); // For styles, and widgets that plug in.

export function mirrorAudience(): void {
  // Double-clicked files may not touch each other, and run no Python either.
  if (location.protocol === "file:" || !window.parent.opener) return;
  const twinOf = (cell: HTMLElement) =>
    window.parent.opener.document.querySelector(
      `[data-cell="${cell.dataset.cell}"]`,
    ) as HTMLElement | null;
  let isDragging = false;
  addEventListener(
    "pointerdown",
    () => {
      isDragging = true;
    },
    true,
  );
  addEventListener(
    "pointerup",
    () => {
      isDragging = false;
    },
    true,
  );

  const forward = (event: Event) => {
    const cell = closest(event, "[data-cell]");
    const control = closest(event, CONTROLS);
    const twinCell = cell && twinOf(cell);
    if (!cell || !control || !twinCell) return;
    event.stopPropagation();
    const kind = control.closest<HTMLElement>("button, input, select, form, [data-square]");
    if (!kind) return;
    const selector = kind.dataset.action
      ? `[data-action=${kind.dataset.action}]`
      : `[data-output] ${kind.localName}`;
    const twin = all(selector, twinCell)[all(selector, cell).indexOf(kind)];
    if (event.type === "submit") event.preventDefault();
    else if (event.type === "input" && twin) {
      const { value, checked } = kind as HTMLInputElement;
      Object.assign(twin, { value, checked }).dispatchEvent(new Event("input", { bubbles: true }));
    } else if (!kind.matches("input, select, form")) twin?.click();
  };
  for (const type of ["click", "input", "submit"]) addEventListener(type, forward, true);

  const shown = new Map<HTMLElement, string>();
  const copy = (cell: HTMLElement, twin: HTMLElement) => {
    cell.dataset.state = twin.dataset.state;
    cell.className = twin.className;
    one<HTMLButtonElement>("[data-action=stop]", cell).disabled = one<HTMLButtonElement>(
      "[data-action=stop]",
      twin,
    ).disabled;
    one(".bd-status", cell).textContent = one(".bd-status", twin).textContent;
    const output = one("[data-output]", twin);
    if (isDragging || shown.get(cell) === output.innerHTML) return;
    shown.set(cell, output.innerHTML);
    const own = one("[data-output]", cell);
    own.replaceChildren(...document.importNode(output, true).childNodes);
    const selects = all<HTMLSelectElement>("select", output);
    for (const [i, select] of all<HTMLSelectElement>("select", own).entries())
      select.value = selects[i]?.value ?? "";
    own.scrollTop = own.scrollHeight;
  };
  setInterval(() => {
    for (const cell of window.parent.opener ? all("section.present:not(.stack) [data-cell]") : []) {
      const twin = twinOf(cell);
      if (twin) copy(cell, twin);
    }
  }, 100);
}
