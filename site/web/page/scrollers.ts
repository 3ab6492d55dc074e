import { all } from "../dom";

const SCROLLERS = ".katex-display, .md-typeset__scrollwrap, table:not([class])";

/** Lets the keyboard reach each formula and table that has to scroll sideways. */
export function makeScrollersFocusable(content: HTMLElement): void {
  // An observer measures each box once it is laid out, and never forces a layout.
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    }
  });
  const watch = () => {
    observer.disconnect();
    for (const box of all(SCROLLERS, content)) observer.observe(box);
  };
  watch();
  addEventListener("load", watch); // Material's script may have wrapped the tables by then.
  document.fonts.addEventListener("loadingdone", watch);
}
