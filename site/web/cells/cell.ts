// One live cell on the page: its editor, buttons, state and output.
import { all, button, element, one } from "../dom";
import type { Editor } from "../libraries/editor";
import { load } from "../libraries/load";
import type { Sources } from "../python/protocol";
import { type CellSettings, settings, text } from "../settings";
import { Draft } from "./draft";
import { Notices } from "./notices";
import { Output } from "./output";

export type State = "idle" | "queued" | "running" | "waiting" | "done" | "error" | "stopped";

export interface CellEvents {
  edited(): void;
  typed(cell: Cell): void;
  run(cell: Cell): void;
  namesIn(owner: string): Promise<string[]>;
}

const ORIGINALS: Sources = Object.fromEntries(settings.cells.map(({ id, source }) => [id, source]));

export class Cell {
  readonly id: string;
  readonly number: number;
  readonly firstLine: number;
  readonly checks: string;
  readonly draft: Draft;
  readonly output: Output;
  readonly notices: Notices;
  state: State = "idle";
  /** After Reset, the next run must not carry on from what the edited code left. */
  wasReset = false;
  isStale = false;
  private editor?: Promise<Editor | undefined>;
  private question?: HTMLElement;
  /** The page's code when the output was made. */
  private outputSources = ORIGINALS;
  private influences: string[] = [];
  private readonly undoButton = button(text("undo"), () => this.change(() => this.draft.undo()));

  constructor(
    readonly element: HTMLElement,
    given: CellSettings,
    private readonly events: CellEvents,
  ) {
    ({ id: this.id, number: this.number, first_line: this.firstLine, checks: this.checks } = given);
    this.draft = new Draft(given.id, given.source);
    this.output = new Output(one("[data-output]", element), settings.digests[given.id] ?? null);
    this.notices = new Notices((notice) => one(".bd-result", element).prepend(notice));
    this.undoButton.dataset.action = "undo";
    this.action("reset").after(this.undoButton);
    for (const hint of all<HTMLDetailsElement>(".bd-hint", element)) {
      const i = Number(hint.dataset.hint);
      hint.addEventListener("toggle", () => {
        if (hint.open && i >= this.draft.hintsOpened)
          this.change(() => this.draft.save({ hints: i + 1 }));
      });
    }
    this.showDraft();
  }

  get source(): string {
    return this.draft.source;
  }

  action(name: string): HTMLButtonElement {
    return one(`.bd-bar [data-action=${name}]`, this.element);
  }

  openEditor(): Promise<Editor | undefined> {
    this.editor ??= load("editor").then(
      (createEditor) => {
        const place = one(".bd-code", this.element);
        const hadFocus = place.contains(document.activeElement);
        place.querySelector(".bd-listing")?.remove();
        const editor = createEditor(place, {
          source: this.source,
          firstLine: this.firstLine,
          label: text("editor"),
          onChange: (source) => {
            this.change(() => this.draft.type(source));
            this.events.typed(this);
          },
          onRun: () => this.events.run(this),
          onLeave: () => this.action("run").focus(),
          namesIn: this.events.namesIn,
        });
        if (hadFocus) editor.focusAt(0, 0);
        return editor;
      },
      () => {
        this.editor = undefined; // A click tries again.
        return undefined;
      },
    );
    return this.editor;
  }

  /** Applies a change to the saved work, and shows the result. */
  change(apply: () => void): void {
    apply();
    this.showDraft();
    this.events.edited();
  }

  reset(): void {
    this.change(() => this.draft.replace(this.draft.original));
    this.wasReset = true;
    if (this.isBusy) return;
    this.output.restoreStored();
    this.outputSources = ORIGINALS;
    this.notices.clear("run", "failed", "skipped");
    this.setState("idle");
    this.markStale({ [this.id]: this.source });
  }

  get isBusy(): boolean {
    return ["queued", "running", "waiting"].includes(this.state);
  }

  setState(state: State): void {
    const stop = this.action("stop");
    this.state = this.element.dataset.state = state;
    this.question?.remove();
    if (!this.isBusy && document.activeElement === stop) this.action("run").focus();
    stop.disabled = !this.isBusy;
    this.say(["idle", "done", "error"].includes(state) ? "" : text(state));
  }

  say(...status: (string | Node)[]): void {
    one(".bd-status", this.element).replaceChildren(...status);
  }

  /** Clears the last run's notices and error mark, and starts a new output. */
  begin(keepsWidgets: boolean): void {
    this.notices.clear("run", "failed", "skipped");
    this.output.begin(keepsWidgets);
    void this.editor?.then((editor) => editor?.markError(0));
  }

  /** Notes that the output is what this code gives. */
  markCurrent(sources: Sources): void {
    this.outputSources = sources;
    this.markStale(sources);
  }

  show(html: string, errorLine: number): void {
    this.output.show(html);
    if (errorLine) void this.editor?.then((editor) => editor?.markError(errorLine));
  }

  showVerdict(passed: boolean, message: string): void {
    const parts = message
      .split(/`([^`\n]+)`/)
      .map((part, i) => (i % 2 ? element("code", {}, part) : part));
    this.output.append(
      element("p", { className: `bd-verdict ${passed ? "bd-passed" : "bd-failed"}` }, ...parts),
    );
    this.output.hasAdditions = true;
    if (passed) this.change(() => this.draft.save({ solved: true }));
  }

  ask(prompt: string, reply: (answer: string) => void): void {
    const box = element("input", {
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
    });
    if (!prompt.trim()) box.ariaLabel = text("answer");
    const form = element(
      "form",
      { className: "bd-input" },
      element("label", {}, prompt, box),
      element("button", { className: "bd-button" }, text("send")),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.action("run").focus({ preventScroll: true }); // Keys typed ahead must not reach the slides.
      this.setState("running");
      reply(box.value);
    };
    this.setState("waiting");
    this.question = form;
    this.output.append(form);
    if (this.element.checkVisibility?.() !== false) box.focus();
  }

  changedSinceOutput(now: Sources): string[] {
    return Object.keys(now).filter((id) => now[id] !== this.outputSources[id]);
  }

  /** Marks the output as stale if its own code has changed, or that of a cell in `influences`. */
  markStale(now: Sources, influences = this.influences): void {
    this.influences = influences;
    const isStale = this.changedSinceOutput(now).some(
      (id) => id === this.id || influences.includes(id),
    );
    this.isStale = isStale && this.output.element.hasChildNodes();
    this.element.toggleAttribute("data-stale", this.isStale);
    if (!this.isStale) this.notices.clear("stale");
    else if (!this.notices.has("stale")) this.notices.show("stale", text("stale"));
  }

  private showDraft(): void {
    const { draft } = this;
    if (this.editor) void this.editor.then((editor) => editor?.setSource(this.source));
    else if (draft.source !== draft.original || draft.canUndo)
      one(".bd-code .bd-listing", this.element).textContent = draft.source;
    this.undoButton.hidden = !draft.canUndo;
    this.element.toggleAttribute("data-solved", draft.isSolved);
    for (const hint of all(".bd-hint", this.element))
      hint.hidden = Number(hint.dataset.hint) > draft.hintsOpened;
    if (!this.isStale || draft.source === this.outputSources[this.id])
      this.markStale({ [this.id]: draft.source });
    if (!draft.isOutdated) this.notices.clear("changed");
    else if (!this.notices.has("changed")) {
      const accept = () => this.change(() => draft.save({ original: draft.original }));
      this.notices.show("changed", text("changed"), button(text("dismiss"), accept));
    }
  }
}
