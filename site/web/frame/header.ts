// The titles in the header and in the navigation.
import { closest, one } from "../dom";

/** Swaps the site's name for the page's title once the page's own heading has scrolled away. */
export function showTitleOnceScrolled(): void {
  const heading = document.querySelector(".md-content h1");
  if (!heading) return;
  const title = one(".md-header__title");
  // The watched area reaches far down, so the heading can only leave it under the header.
  const observer = new IntersectionObserver(
    (entries) => {
      title.classList.toggle("md-header__title--active", !entries.at(-1)?.isIntersecting);
    },
    { rootMargin: "-48px 0px 100000px 0px" },
  );
  observer.observe(heading);
}

/** Gives a title that is cut short a tooltip with the whole of it. */
export function spellOutCutTitles(): void {
  document.addEventListener("pointerover", (event) => {
    const title = closest(event, ".md-ellipsis");
    if (title && title.scrollWidth > title.clientWidth) title.title = title.textContent.trim();
  });
}
