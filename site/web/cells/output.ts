// A cell's output area. Python decides the markup; this sanitises and places it.
import { all, element } from "../dom";
import { libraries } from "../libraries/registry";
import type { WidgetEvent } from "../python/protocol";
import { drawAll } from "./drawings";
import { prepareSquares } from "./widgets";

export class Output {
  /** Python's digest of what is shown, so that an equal output need not be sent or drawn. */
  digest: number | null;
  /** The squares and buttons pressed in the widgets that are shown. */
  clicks: [index: number, event: WidgetEvent][] = [];
  /** Whether a verdict or a widget's later frame was added after the digest was made. */
  hasAdditions = false;
  /** The build's output, kept for Reset. */
  private stored?: Node[];
  /** A copy of each widget as its cell made it, before any move. */
  private unmovedWidgets: HTMLElement[] = [];
  /** A run's output gathers here while the old one must stay on screen. */
  private draft?: HTMLElement;
  private keepsWidgets = false;
  private drawing: Promise<unknown> = Promise.resolve();
  private isScrollDue = false;

  constructor(
    readonly element: HTMLElement,
    private readonly storedDigest: number | null,
  ) {
    this.digest = storedDigest;
    prepareSquares(element);
    this.unmovedWidgets = copiesOfWidgets(element);
  }

  /** Starts a new output. With `keepsWidgets`, a slider stays in place while its cell runs again. */
  begin(keepsWidgets: boolean): void {
    this.stored ??= [...this.withoutMoves().childNodes];
    this.unmovedWidgets = [];
    this.renew(null);
    this.keepsWidgets = keepsWidgets;
    this.draft = element("div");
    this.drawing = Promise.resolve();
    this.element.classList.toggle("bd-outdated", !keepsWidgets);
  }

  async finish(): Promise<void> {
    const { drawing } = this;
    await drawing;
    const hasAnotherRunBegun = drawing !== this.drawing;
    if (!hasAnotherRunBegun) this.showDraft();
  }

  restoreStored(): void {
    if (this.stored) this.element.replaceChildren(...this.stored);
    else this.replaceWidgetsIn(this.element);
    this.unmovedWidgets = copiesOfWidgets(this.element);
    this.element.classList.remove("bd-outdated");
    this.stored = this.draft = undefined;
    this.renew(this.storedDigest);
  }

  /** Puts each widget back to its first frame, for a new Python that knows of no moves. */
  async rewindWidgets(): Promise<void> {
    if (!this.unmovedWidgets.length) return;
    this.clicks = [];
    this.replaceWidgetsIn(this.element);
    await drawAll(this.element);
  }

  print(stream: string, text: string): void {
    const className = stream === "stderr" ? "bd-stderr" : "bd-stdout";
    const target = this.target();
    if (target.lastElementChild?.className === className) target.lastElementChild.append(text);
    else target.append(element("pre", { className }, text));
  }

  show(html: string): void {
    const content = purify(html);
    const hasDrawing = content.querySelector("[data-draw]");
    prepareSquares(content);
    this.unmovedWidgets.push(...copiesOfWidgets(content));
    // A lone chart replaces the old one only once it is drawn, so that the slide does not jump.
    const target = hasDrawing && this.draft ? this.draft : this.target();
    target.append(content);
    const drawn = drawAll(target).then(() => {
      if (target === this.draft && !this.keepsWidgets) this.showDraft();
    });
    this.drawing = Promise.all([this.drawing, drawn]);
  }

  append(content: Node): void {
    this.keepsWidgets = false;
    this.target().append(content);
  }

  removeErrors(): void {
    for (const error of all(":scope > .bd-error", this.element)) error.remove();
  }

  async showFrame(index: number, html: string): Promise<void> {
    const content = purify(html);
    await drawAll(content); // Before it shows, so that a slider does not flicker.
    const frame = all(".bd-widget > .bd-frame", this.element)[index];
    if (!frame) return;
    this.hasAdditions = true;
    // A frame never gets shorter, so that what is below it stays put.
    const em = Number.parseFloat(getComputedStyle(frame).fontSize);
    frame.style.minHeight = `${Math.floor(frame.offsetHeight) / em}em`;
    const focused = all("[data-square]", frame).indexOf(document.activeElement as HTMLElement);
    frame.replaceChildren(content);
    prepareSquares(frame, focused);
  }

  /** Returns a copy of the output in which no widget has been used. */
  private withoutMoves(): HTMLElement {
    const copy = this.element.cloneNode(true) as HTMLElement;
    this.replaceWidgetsIn(copy);
    return copy;
  }

  private replaceWidgetsIn(output: HTMLElement): void {
    for (const [index, widget] of all(".bd-widget", output).entries()) {
      const unmoved = this.unmovedWidgets[index];
      if (unmoved) widget.replaceWith(unmoved.cloneNode(true));
    }
  }

  private renew(digest: number | null): void {
    this.digest = digest;
    this.clicks = [];
    this.hasAdditions = false;
  }

  private target(): HTMLElement {
    if (!this.keepsWidgets) this.showDraft();
    this.followEnd();
    return this.draft ?? this.element;
  }

  private showDraft(): void {
    const draft = this.draft;
    if (!draft) return;
    this.draft = undefined;
    this.element.classList.remove("bd-outdated");
    const [before, after] = [this.element, draft].map((parent) =>
      all(":scope > .bd-widget", parent),
    );
    if (!this.keepsWidgets || !before?.length || shapeOf(before) !== shapeOf(after ?? [])) {
      this.element.replaceChildren(...draft.childNodes);
      return;
    }
    // The widgets are never detached, which would drop the pointer and the focus.
    for (const old of [...this.element.children])
      if (!before.includes(old as HTMLElement)) old.remove();
    for (const part of [...draft.children]) {
      if (part.matches(".bd-widget")) before.shift();
      else this.element.insertBefore(part, before[0] ?? null);
    }
  }

  private followEnd(): void {
    if (this.isScrollDue) return;
    this.isScrollDue = true;
    requestAnimationFrame(() => {
      this.isScrollDue = false;
      this.element.scrollTop = this.element.scrollHeight;
    });
  }
}

function copiesOfWidgets(within: ParentNode): HTMLElement[] {
  return all(".bd-widget", within).map((widget) => widget.cloneNode(true) as HTMLElement);
}

/** Describes the widgets' controls, but not the positions that they are set to. */
function shapeOf(widgets: HTMLElement[]): string {
  const describe = (part: HTMLElement) => [
    ["control", "labels", "button"].map((key) => part.dataset[key]),
    part.matches("select") && part.textContent,
  ];
  return JSON.stringify(
    widgets.map((widget) => all("[data-control], [data-button]", widget).map(describe)),
  );
}

/** Sanitises markup. The runner has loaded the sanitiser before it runs anything. */
function purify(html: string): DocumentFragment {
  return libraries.purify?.(html) ?? new DocumentFragment();
}
