import { closest, element } from "../../../web/dom";
import styles from "./widget.css";

/** The speaker view shows copies of the slides, which must download and compute nothing. */
export const IS_SPEAKER_COPY = document.documentElement.hasAttribute("data-copy");

/** Defines a custom element. `fill` is called once for each, with the site's address as `root`. */
export function defineWidget(
  name: string,
  ownStyles: string[],
  fill: (host: HTMLElement, root: string) => void,
): void {
  if (customElements.get(name)) return;
  document.head.append(element("style", {}, styles, ...ownStyles));
  customElements.define(
    name,
    class extends HTMLElement {
      private filled = false;

      connectedCallback(): void {
        // This runs again whenever Reveal.js moves a slide, as it does to print.
        if (this.filled) return;
        this.filled = true;
        this.replaceChildren();
        this.classList.add("digits-widget");
        this.toggleAttribute("data-prevent-swipe", true);
        this.inert = IS_SPEAKER_COPY;
        // A click leaves the focus where it is, so that the arrow keys still turn the slides.
        this.addEventListener("mousedown", (event) => {
          const pressed = closest(event, "button, [role=application]");
          // The deck around the widget has that role too, and a menu must get its click to open.
          if (this.contains(pressed)) event.preventDefault();
        });
        fill(this, new URL(this.dataset.root || "./", document.baseURI).href);
      }
    },
  );
}
