// Keeps the two sidebars at the reader's place.
import { all } from "../dom";
import { onReaderMove, partBeingRead, targetOf } from "../shell/reading";

/** Marks the heading being read, both in the sidebar's table of contents and in the drawer's. */
export function followWithContents(): void {
  const entries = all<HTMLAnchorElement>(".md-nav--secondary a").flatMap((link) => {
    const heading = targetOf(link.hash);
    return heading ? [{ link, heading }] : [];
  });
  const headings = [...new Set(entries.map(({ heading }) => heading))];
  let marked: HTMLElement | undefined;
  onReaderMove(() => {
    const current = scrollY > 0 ? partBeingRead(headings) : undefined;
    if (current === marked) return;
    marked = current;
    const passed = new Set(current ? headings.slice(0, headings.indexOf(current)) : []);
    for (const { link, heading } of entries) {
      link.classList.toggle("md-nav__link--passed", passed.has(heading));
      link.classList.toggle("md-nav__link--active", heading === current);
      link.ariaCurrent = heading === current ? "location" : null;
      if (heading === current && link.closest(".md-sidebar--secondary")) centreInSidebar(link);
    }
  });
}

/** Scrolls a long navigation to the page that is open. */
export function showCurrentPage(): void {
  const link = document.querySelector<HTMLElement>(".md-sidebar--primary a.md-nav__link--active");
  if (link && link.getBoundingClientRect().bottom > innerHeight) centreInSidebar(link);
}

/** Scrolls only the sidebar, whereas `scrollIntoView` would move the page too. */
function centreInSidebar(link: HTMLElement): void {
  const sidebar = link.closest(".md-sidebar__scrollwrap");
  if (!sidebar || !link.offsetHeight) return;
  const offset = link.getBoundingClientRect().top - sidebar.getBoundingClientRect().top;
  sidebar.scrollTop += offset - sidebar.clientHeight / 2;
}
