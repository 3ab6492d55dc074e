// The frame's keyboard.
import { closest } from "../dom";

const PAGE_KEYS: Record<string, string> = { p: "prev", ",": "prev", n: "next", ".": "next" };

/** Material's navigation opens through labels, which a browser does not press by key. */
export function pressLabelsByKey(): void {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof HTMLLabelElement && ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation(); // Material's script, if it is there, would press it a second time.
    target.click();
  });
}

/** Goes to the previous or next page with the keys that Material's readers know. */
export function turnPagesByKey(): void {
  addEventListener("keydown", (event) => {
    const relation = PAGE_KEYS[event.key];
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const isTyping = closest(event, "input, textarea, select, [contenteditable], dialog");
    if (!relation || hasModifier || isTyping || event.isComposing) return;
    const link = document.querySelector<HTMLLinkElement>(`link[rel=${relation}]`);
    if (link) location.assign(link.href);
  });
}
