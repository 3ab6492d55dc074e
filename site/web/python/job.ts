// One press of Run, or one event in a widget: the earlier cells that Python plans, then the cell.
import type { Cell } from "../cells/cell";
import type { Move } from "../cells/widgets";
import { element, holdInPlace } from "../dom";
import { text } from "../settings";
import { type Python, PythonFailure } from "./client";
import { type NoteActions, showNotes } from "./notes";
import type { Ending, Happening, Ran, Sources, WidgetEvent } from "./protocol";

/** The parts of the runner that a job uses. */
export interface Lesson extends NoteActions {
  python: Python;
  isBusy: boolean;
  /** The cells that ended a Python, each with the code from the top down to it. */
  crashes: Map<Cell, string>;
  tellOf(failure: PythonFailure, cell: Cell): void;
}

export interface Wish {
  afresh?: boolean;
  /** Skipped cells to run after all. */
  insist?: Cell[];
  widget?: Move;
}

export class Job {
  readonly ended = Promise.withResolvers<void>();
  isStopped = false;
  /** The cell whose code is running now: this one, or an earlier one. */
  active?: Cell;
  /** The code as it was when the job began. The student may type on meanwhile. */
  private sources: Sources = {};
  private isAhead = false;
  private scrollBack?: () => void;
  private readonly redrawn = new Set<Cell>();

  constructor(
    private readonly lesson: Lesson,
    readonly cell: Cell,
    readonly wish: Wish,
  ) {}

  end(ending: Ending): void {
    if (this.active !== this.cell) this.active?.setState(ending);
    this.cell.setState(ending);
    this.ended.resolve();
  }

  work(): Promise<Ending> {
    for (const cell of [this.cell, ...(this.wish.insist ?? [])]) this.lesson.crashes.delete(cell);
    return this.runPlan();
  }

  /** Runs the earlier cells, and only those, while Python has nothing else to do. */
  async workAhead(): Promise<void> {
    this.isAhead = true;
    const plan = await this.plan();
    if ("needsNewPython" in plan) return;
    for (const cell of this.cellsOf(plan.earlier)) {
      if (this.lesson.isBusy || !this.lesson.python.isReady) break;
      await this.runEarlier(cell);
    }
  }

  private plan() {
    const { cell, lesson, wish } = this;
    this.sources = sourcesOf(lesson.cells);
    const crashing = [...lesson.crashes].filter(([other, code]) => code === this.codeDownTo(other));
    return lesson.python.call("plan", {
      sources: sourcesOf(lesson.cells.slice(0, cell.number)),
      afresh: wish.afresh || cell.wasReset,
      for_widget: Boolean(wish.widget),
      insist: (wish.insist ?? []).map(({ id }) => id),
      crashing: crashing.map(([{ id }]) => id),
    });
  }

  private async runPlan(): Promise<Ending> {
    const { cell, lesson } = this;
    const { widget } = this.wish;
    this.checkForStop();
    const plan = await this.plan();
    if ("needsNewPython" in plan) return this.runPlanInNewPython();
    cell.wasReset = false;
    // A screen reader hears the words once, and not every count.
    const bar = element("progress", { max: plan.earlier.length, ariaHidden: "true" });
    for (const [count, other] of this.cellsOf(plan.earlier).entries()) {
      bar.value = count;
      if (!bar.parentNode) cell.say(text("earlier"), bar);
      await this.runEarlier(other);
      // The next plan leaves out the cell that ended this one.
      if (!lesson.python.isReady) return this.runPlanInNewPython();
    }
    if (!widget) return this.run();
    const ending = plan.hasRun ? "done" : await this.revive();
    return ending === "done" ? this.respond(widget.index, widget.event) : ending;
  }

  private async runPlanInNewPython(): Promise<Ending> {
    this.cell.say(text("loading"));
    this.lesson.python.discard("restarted");
    await this.lesson.python.start();
    return this.runPlan();
  }

  /** Runs an earlier cell. If it fails, the error shows at that cell and the job goes on. */
  private async runEarlier(cell: Cell): Promise<void> {
    const { state: before } = cell;
    const request = { cell: cell.id, shown: cell.output.digest };
    try {
      const result = await this.within(cell, (listen) =>
        this.lesson.python.call("run_earlier", request, [this.sourceOf(cell)], listen),
      );
      if (result.state !== "skipped") this.accept(cell, result);
      // It may also be waiting for a run of its own.
      if (before === "queued" || cell.state === "queued") cell.setState("queued");
      else cell.setState(result.state === "skipped" ? before : result.state);
      if (result.state === "stopped") this.isStopped = true;
    } catch (error) {
      const isOwn = error instanceof PythonFailure && (error.hasEndedPython || error.isOfPackage);
      if (!isOwn || this.isStopped) throw error;
      this.lesson.tellOf(error, cell);
      cell.setState("error");
    } finally {
      // Its charts are drawn while Python goes on.
      void cell.output.finish();
      this.scrollBack?.();
      this.scrollBack = undefined;
    }
    this.active = undefined;
  }

  private async run(): Promise<Ending> {
    const { cell } = this;
    this.checkForStop();
    this.redraw(cell);
    try {
      const result = await this.within(cell, (listen) =>
        this.lesson.python.call("run", {}, [this.sourceOf(cell), cell.checks], listen),
      );
      this.accept(cell, result);
      if (result.passed !== undefined) cell.showVerdict(result.passed, result.text ?? "");
      return result.state;
    } finally {
      await cell.output.finish();
    }
  }

  /** Makes the cell's widgets anew, and plays again the moves that the page still shows. */
  private async revive(): Promise<Ending> {
    const { cell } = this;
    const { python } = this.lesson;
    try {
      const result = await this.within(cell, (listen) =>
        python.call("revive", { shown: cell.output.digest }, [this.sourceOf(cell)], listen),
      );
      this.accept(cell, result);
      for (const [index, event] of cell.output.clicks)
        await this.within(cell, () => python.call("respond", { index, event }));
      return result.state;
    } finally {
      await cell.output.finish();
    }
  }

  private async respond(index: number, event: WidgetEvent): Promise<Ending> {
    const { cell } = this;
    cell.output.removeErrors();
    const { state, frame } = await this.within(cell, (listen) =>
      this.lesson.python.call("respond", { index, event }, [], listen),
    );
    if (event.square || event.button) cell.output.clicks.push([index, event]);
    if (frame !== undefined) await cell.output.showFrame(index, frame);
    return state;
  }

  /** Makes a call that runs this cell's code. */
  private async within<Result>(
    cell: Cell,
    call: (listen: (happening: Happening) => void) => Promise<Result>,
  ): Promise<Result> {
    this.checkForStop();
    this.active = cell;
    cell.setState("running");
    try {
      return await call((happening) => this.show(happening, cell));
    } catch (error) {
      if (error instanceof PythonFailure && error.hasEndedPython)
        this.lesson.crashes.set(cell, this.codeDownTo(cell));
      throw error;
    }
  }

  private show(happening: Happening, cell: Cell): void {
    if (happening.type === "progress") {
      const size = megabytes(happening.bytes);
      const teller = this.isAhead ? cell : this.cell;
      teller.say(text("downloading", { name: happening.name, size }));
      return;
    }
    if (cell.state === "running") cell.say(text("running"));
    if (happening.type === "clear") this.redraw(cell);
    else if (happening.type === "print") cell.output.print(happening.name, happening.text);
    else if (happening.type === "show") cell.show(happening.html, happening.line);
    else this.ask(happening.prompt, cell);
  }

  /** Shows a question at the cell that the user ran, even if an earlier cell asks it. */
  private ask(prompt: string, cell: Cell): void {
    const { python } = this.lesson;
    const origin = cell === this.cell ? "" : `${text("earlierAsks", { number: cell.number })} `;
    if (this.isAhead) python.stop();
    else this.cell.ask(origin + prompt, (answer) => python.answer(answer));
  }

  private redraw(cell: Cell): void {
    // An output that grows further up must not push this cell off the screen.
    if (cell !== this.cell) this.scrollBack = holdInPlace(this.cell.element);
    this.redrawn.add(cell);
    cell.begin(cell === this.cell && Boolean(this.wish.widget));
    cell.markCurrent(this.sources);
  }

  private accept(cell: Cell, { digest, notes }: Ran): void {
    cell.output.digest = digest;
    cell.notices.clear("run");
    const isNew = cell === this.cell || this.redrawn.has(cell);
    // The digest does not vouch for an old verdict, or for a widget's later frame.
    if (isNew || !cell.output.hasAdditions) cell.markCurrent(this.sources);
    if (isNew || !notes.length) showNotes(cell, notes, this.lesson);
  }

  private checkForStop(): void {
    if (this.isStopped) throw new PythonFailure("stopped");
  }

  private cellsOf(ids: string[]): Cell[] {
    return this.lesson.cells.filter(({ id }) => ids.includes(id));
  }

  private sourceOf(cell: Cell): string {
    return this.sources[cell.id] ?? "";
  }

  private codeDownTo(cell: Cell): string {
    return JSON.stringify(Object.values(this.sources).slice(0, cell.number));
  }
}

export function sourcesOf(cells: Cell[]): Sources {
  return Object.fromEntries(cells.map((cell) => [cell.id, cell.source]));
}

export function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
