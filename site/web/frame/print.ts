import { all } from "../dom";

/** Opens folded text while the page is printed. Hints stay shut: an open one counts as used. */
export function openDetailsOnPaper(): void {
  let opened: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    opened = all<HTMLDetailsElement>(".md-content details:not([open], .bd-hint)");
    for (const details of opened) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of opened) details.open = false;
  });
}
