// Laying out a long lesson would keep Python from starting. So a page that opens at its top skips
// its later sections at first (see styles/page.css), and then lays them out one by one. After
// that, links, Back and the scroll bar all work with true heights.
import { closest } from "../dom";

const { dataset } = document.documentElement;

/** Lays out all that is left, so that a jump lands in the right place. */
export function finishLayout(): void {
  delete dataset.opensAtTop;
}

export function finishLayoutBeforeJumps(): void {
  addEventListener("click", (event) => closest(event, "a[href*='#']") && finishLayout(), true);
  addEventListener("hashchange", () => {
    if (!("opensAtTop" in dataset)) return;
    finishLayout();
    document.querySelector(":target")?.scrollIntoView();
  });
  // Back restores a distance from the top, which must be the true one.
  addEventListener("beforeunload", () => scrollY > 0 && finishLayout());
}

/** Gives each section a frame of its own, and leaves the processor to a cell that is running. */
export async function layOutGradually(
  sections: HTMLElement[],
  whenIdle: () => Promise<void>,
): Promise<void> {
  for (const section of sections) {
    await whenIdle();
    if (!("opensAtTop" in dataset)) return;
    section.dataset.laidOut = "";
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  finishLayout();
}
