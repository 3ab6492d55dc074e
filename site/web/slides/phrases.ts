// Reveal.js speaks only English and has no setting for that, so its phrases are replaced where they show.
import { all, one } from "../dom";
import { settings } from "../settings";

const phrases = new Map(Object.entries(settings.revealPhrases ?? {}));
const translated = (text: string | null) => phrases.get(text?.trim() ?? "") ?? text;

function translate(part: HTMLElement): void {
  for (const labelled of all("[aria-label]", part))
    labelled.ariaLabel = translated(labelled.ariaLabel);
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode())
    if (phrases.has(text.nodeValue?.trim() ?? "")) text.nodeValue = translated(text.nodeValue);
}

/** Call it once the deck is ready. */
export function translateReveal(): void {
  if (!phrases.size) return;
  const translateDeck = () => all(".controls, .pause-overlay, .r-overlay").forEach(translate);
  translateDeck();
  new MutationObserver(translateDeck).observe(one(".reveal"), { childList: true });
  // The speaker's window reports to this one every second. Double-clicked files may not touch it.
  addEventListener("message", ({ source, origin, data }) => {
    if (origin !== location.origin || origin === "null" || !`${data}`.includes("reveal-notes"))
      return;
    const speaker = (source as Window).document;
    speaker.documentElement.lang = settings.language;
    all("title, .label, #speaker-layout", speaker).forEach(translate);
  });
}
