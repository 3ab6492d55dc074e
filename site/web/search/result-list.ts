// Draws the results, and more of them as the reader nears the end of the list.
import { all, element } from "../dom";
import type { Answer, Result } from "./engine";
import type { Piece } from "./excerpt";

const RESULTS_AT_ONCE = 10;

export class ResultList {
  private answer?: Answer;
  private readonly endWatcher = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) this.showMore();
  });

  /** The results' addresses start from the folder of `base`. */
  constructor(
    private readonly list: HTMLElement,
    private readonly base: URL,
  ) {}

  links(): HTMLAnchorElement[] {
    return all<HTMLAnchorElement>("a", this.list);
  }

  show(answer?: Answer): void {
    this.answer = answer;
    this.list.replaceChildren();
    this.showMore();
  }

  showMore(): void {
    const shown = this.list.childElementCount;
    const results = this.answer?.results(shown, shown + RESULTS_AT_ONCE) ?? [];
    const items = results.map((result) => this.item(result));
    this.list.append(...items);
    this.endWatcher.disconnect();
    const last = items.at(-1);
    if (last) this.endWatcher.observe(last);
  }

  private item(result: Result): HTMLElement {
    const link = element(
      "a",
      { href: this.address(result) },
      element("span", { className: "bd-search-page" }, result.pageTitle),
      element("span", { className: "bd-search-heading" }, ...result.heading.map(shown)),
      element("span", { className: "bd-search-excerpt" }, ...result.excerpt.map(shown)),
    );
    const item = element("li", {}, link);
    item.dataset.searchResult = "";
    return item;
  }

  private address({ address, anchor }: Result): string {
    const url = new URL(`./${address}`, this.base);
    const file = url.pathname.replace(/\/$/, "/index.html");
    // A disk shows no page for a folder, and a second address for this page would load it again.
    if (url.protocol === "file:" || file === location.pathname) url.pathname = file;
    return `${url.href}#${encodeURIComponent(anchor)}`;
  }
}

function shown({ text, isMarked }: Piece): Node | string {
  return isMarked ? element("mark", {}, text) : text;
}
