// The deck on paper. Reveal.js does not document its `pdf-ready` event or its `.pdf-page` boxes.
import type { RevealApi } from "reveal.js";
import { all } from "../dom";
import { loadPictures } from "../shell/media";
import { fit, noteSlideHeight } from "./fit";

export const isPrinting = location.search.includes("print-pdf");

/** Marks the page `data-printable` once all is drawn and fitted. */
export function prepareForPrint(deck: RevealApi, drawn: Promise<void>): void {
  deck.on("pdf-ready", async () => {
    await Promise.all([drawn, loadPictures(document.body)]);
    await document.fonts.ready;
    noteSlideHeight(deck);
    for (const slide of all(".pdf-page > section")) {
      fit(slide, true);
      const spare = (slide.parentElement?.clientHeight ?? 0) - slide.offsetHeight;
      if (deck.getConfig().center) slide.style.top = `${Math.max(spare, 0) / 2}px`;
    }
    document.documentElement.dataset.printable = "";
  });
}
