// The search box of `theme/partials/search.html`: when it is open, what it says, and its keys.
import { closest, one } from "../dom";
import { downloadIndex } from "./download";
import { type Answer, Engine } from "./engine";
import { ResultList } from "./result-list";

const TAKES_TYPING = "input, textarea, select, [contenteditable], [data-state=running], dialog";
const INPUT_METHOD_KEY = 229; // Safari sends this code, and no other sign, as a word is confirmed.

export class SearchBox {
  private readonly input: HTMLInputElement;
  private readonly opener: HTMLElement;
  private readonly retry: HTMLElement;
  private readonly status: HTMLElement;
  private readonly indexUrl: URL;
  private readonly results: ResultList;
  private engine?: Engine;
  private isLoading = false;
  private isComposing = false;
  private focusedBefore: Element | null = null;

  constructor(private readonly form: HTMLFormElement) {
    this.input = one("input", form);
    this.opener = one(".bd-search-open", form);
    this.retry = one(".bd-search-retry", form);
    this.status = one(".bd-search-status", form);
    // Under instant navigation the box stays while the page's address changes.
    this.indexUrl = new URL(form.dataset.index ?? "", location.href);
    this.results = new ResultList(one(".bd-search-results", form), this.indexUrl);
  }

  connect(): void {
    const { form, input } = this;
    this.opener.addEventListener("click", () => this.focus());
    one(".bd-search-close", form).addEventListener("click", () => this.dismiss());
    this.retry.addEventListener("click", () => {
      input.focus();
      this.update();
    });
    input.addEventListener("focus", () => this.open());
    input.addEventListener("input", (event) => {
      this.isComposing = event instanceof InputEvent && event.isComposing;
      this.update();
    });
    input.addEventListener("compositionend", () => {
      this.isComposing = false;
      this.update();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.engine) this.results.links()[0]?.click();
      else this.update();
    });
    form.addEventListener("click", (event) => {
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
      if (closest(event, "a") && !opensElsewhere) this.close();
    });
    form.addEventListener("keydown", (event) => this.pressInside(event));
    addEventListener("keydown", (event) => this.pressOutside(event));
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, (event) => {
        if (this.isOpen && !closest(event, ".bd-search")) this.close();
      });
    }
    if (document.activeElement === input) this.open(); // The reader was quicker than this script.
  }

  private get isOpen(): boolean {
    return this.form.hasAttribute("data-open");
  }

  private focus(): void {
    this.focusedBefore = document.activeElement;
    this.open();
    this.input.focus({ preventScroll: true });
    this.input.select();
  }

  private open(): void {
    if (this.isOpen) return;
    this.form.toggleAttribute("data-open", true);
    this.opener.setAttribute("aria-expanded", "true");
    this.update();
  }

  private close(): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && this.form.contains(focused)) focused.blur();
    this.form.toggleAttribute("data-open", false);
    this.opener.setAttribute("aria-expanded", "false");
    this.focusedBefore = null;
  }

  /** Closes the box, and gives the focus back to what had it. */
  private dismiss(): void {
    const before = this.focusedBefore;
    this.close();
    if (before instanceof HTMLElement) before.focus({ preventScroll: true });
  }

  private update(): void {
    if (!this.engine) {
      void this.load();
      return;
    }
    const answer = this.input.value.trim() ? this.engine.search(this.input.value) : undefined;
    if (this.isComposing && answer?.count === 0) return; // The letters are not a word yet.
    this.status.textContent = this.summary(answer);
    this.results.show(answer);
    one(".bd-search-answer", this.form).scrollTop = 0;
  }

  private async load(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    this.retry.hidden = true;
    this.status.textContent = this.phrase("loading");
    const index = await downloadIndex(this.indexUrl).catch(() => undefined);
    this.isLoading = false;
    if (index) {
      this.engine = new Engine(index);
      this.update();
    } else {
      this.status.textContent = this.phrase("failed");
      this.retry.hidden = false;
    }
  }

  private summary(answer?: Answer): string {
    if (!answer) return this.phrase("empty");
    if (answer.count === 0) return this.phrase("none");
    const count = this.phrase(answer.count === 1 ? "one" : "many").replace("#", `${answer.count}`);
    if (answer.missing.length === 0) return count;
    return `${count} · ${this.phrase("missing")}: ${answer.missing.join(", ")}`;
  }

  private phrase(name: string): string {
    return this.form.dataset[name] ?? "";
  }

  private pressOutside(event: KeyboardEvent): void {
    const isShortcut = ["/", "s"].includes(event.key) && !hasModifier(event);
    if (!isShortcut || event.defaultPrevented || closest(event, TAKES_TYPING)) return;
    event.preventDefault();
    this.focus();
  }

  private pressInside(event: KeyboardEvent): void {
    if (!this.isOpen) return;
    event.stopPropagation(); // Material and the lesson have shortcuts of their own.
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY || hasModifier(event)) return;
    if (event.key === "Escape") {
      event.preventDefault();
      this.dismiss();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      this.moveFocus(event.key === "ArrowDown" ? 1 : -1);
    } else if (closest(event, "a") && (event.key.length === 1 || event.key === "Backspace")) {
      this.input.focus();
    }
  }

  private moveFocus(step: number): void {
    const stops = () => [this.input, ...this.results.links()];
    const next = stops().findIndex((stop) => stop.matches(":focus")) + step;
    if (next >= stops().length) this.results.showMore();
    stops()[next]?.focus();
  }
}

function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}
