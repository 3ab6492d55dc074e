import { closest } from "../dom";

export const isClicker = (event: KeyboardEvent) => ["PageUp", "PageDown"].includes(event.key);

/** Keeps typing away from the shortcuts of Reveal.js and Material. */
export function keepKeysInside(event: KeyboardEvent): void {
  const isTyping = closest(event, ".bd-code, .bd-input, [popover]");
  // Between two questions of a game, the next answer has no box yet.
  const isTypedAhead = event.key.length === 1 && closest(event, "[data-state=running]");
  const isInControl = !isClicker(event) && closest(event, "input, select, textarea, .bd-plugin");
  const isPressing = [" ", "Enter"].includes(event.key) && closest(event, "button, summary, a");
  if (isTyping || isTypedAhead || isInControl || isPressing) event.stopPropagation();
}
