// Reveal.js ignores every key while a slider or a quiz has the focus, a clicker's too.
import type { RevealApi } from "reveal.js";
import { closest } from "../dom";
import { isClicker } from "../shell/keys";

export function keepSlidesTurning(deck: RevealApi, content: HTMLElement): void {
  content.addEventListener("keydown", (event) => {
    const isSideways = ["ArrowLeft", "ArrowRight"].includes(event.key) && !event.altKey;
    const turns = isClicker(event)
      ? closest(event, "input, select")
      : isSideways && closest(event, ".bd-answer input");
    if (!turns) return;
    event.preventDefault();
    event.stopPropagation();
    if (["PageUp", "ArrowLeft"].includes(event.key)) deck.prev();
    else deck.next();
  });
  // After a click on an answer, the space bar should turn the slide and not change that answer.
  content.addEventListener("pointerup", (event) => {
    const answer = closest(event, ".bd-answer label");
    if (answer) setTimeout(() => answer.querySelector("input")?.blur());
  });
}
