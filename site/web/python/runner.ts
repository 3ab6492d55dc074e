// Takes the cells' requests in turn.
import type { Cell } from "../cells/cell";
import type { Move } from "../cells/widgets";
import { button } from "../dom";
import { load } from "../libraries/load";
import { settings, text } from "../settings";
import { Python, PythonFailure } from "./client";
import { Job, type Lesson, megabytes, sourcesOf, type Wish } from "./job";
import type { Ending } from "./protocol";

const REMINDER_MS = 200; // After this long, queued cells say which cell they are waiting for.

export class Runner implements Lesson {
  readonly python = new Python();
  readonly crashes = new Map<Cell, string>();
  private readonly queue: Job[] = [];
  private current?: Job;
  private ahead?: Job;
  /** The cell whose check or widget was the last thing to run. */
  private lastWithExtras?: Cell;
  /** The last use of Python. Each use waits for the one before it. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly cells: Cell[],
    readonly reveal: (cell: Cell) => void,
  ) {
    this.python.onLoading = (bytes) =>
      this.current?.cell.say(`${text("loading")} ${megabytes(bytes)} MB`);
  }

  /** Starts Python early. If that fails, the first run tries again and shows the failure. */
  async warmUp(): Promise<void> {
    try {
      await Promise.all([this.python.start(), load("purify"), this.python.prefetched.promise]);
      const { preload: modules } = settings;
      const imports = modules.map((name) => `import ${name}`);
      // A run that is already waiting goes first.
      while (this.current) await this.current.ended.promise;
      await this.ifIdle(() => this.python.call("warm_up", { modules }, imports));
      this.markStaleOutputs();
    } catch {}
  }

  run(cell: Cell, wish: Wish = {}): void {
    this.dropOpenQuestion(cell);
    this.enqueueRun(cell, wish);
  }

  runAll(): void {
    for (const cell of this.cells) this.enqueueRun(cell, { afresh: cell.number === 1 });
  }

  /** Sends an event to a widget, after running its cell if Python lacks the current code. */
  respond(cell: Cell, move: Move): Promise<void> {
    this.dropOpenQuestion(cell);
    return this.enqueue(new Job(this, cell, { widget: move }));
  }

  /**
   * Runs the cells above this one early, while the student types or the presenter talks.
   * After a check or a widget's event, the next try and the next cell each need that fresh start.
   */
  prepareFor(cell: Cell): void {
    const last = this.lastWithExtras;
    const isNext = last && (cell === last ? cell.checks : cell.number === last.number + 1);
    if (!isNext || this.current || !this.python.isReady) return;
    this.lastWithExtras = undefined;
    const job = new Job(this, cell, {});
    this.ahead = job;
    // Whatever goes wrong here goes wrong again at the next run, which reports it.
    void this.inTurn(() => job.workAhead())
      .catch(() => job.active?.setState("stopped"))
      .finally(() => {
        this.ahead = undefined;
        void this.markStaleOutputs();
      });
  }

  get isBusy(): boolean {
    return Boolean(this.current);
  }

  stop(cell: Cell): void {
    const job = this.ahead?.active === cell ? this.ahead : this.current;
    const isRunning = job && (job.cell === cell || job.active === cell);
    this.dropQueued((queued) => isRunning || queued.cell === cell);
    if (!isRunning) return;
    job.isStopped = true;
    this.python.stop();
  }

  restart(): void {
    this.dropQueued(() => true);
    this.python.discard("restarted");
    this.crashes.clear();
    for (const cell of this.cells) void cell.output.rewindWidgets();
    void this.warmUp();
  }

  async namesIn(owner: string): Promise<string[]> {
    const written = this.cells.flatMap((cell) => [
      ...cell.source.matchAll(/^(?:def |class )?(\w+)(?= *[=(:])/gm),
    ]);
    const known = (await this.ifIdle(() => this.python.call("complete", { owner }))) ?? [];
    return [...new Set(owner ? known : [...known, ...written.map((found) => found[1] ?? "")])];
  }

  async markStaleOutputs(): Promise<void> {
    const sources = sourcesOf(this.cells);
    const mayBeStale = (cell: Cell) => cell.isStale || cell.changedSinceOutput(sources).length;
    if (!this.cells.some(mayBeStale)) return;
    const influences = await this.ifIdle(() => this.python.call("influences", { sources }));
    if (!influences) return;
    for (const cell of this.cells) cell.markStale(sources, influences[cell.id]);
  }

  /** Stops another cell that is waiting for input, so that it does not block the presenter. */
  private dropOpenQuestion(next: Cell): void {
    const asking = this.current?.cell;
    if (asking?.state === "waiting" && asking !== next) this.stop(asking);
  }

  private enqueueRun(cell: Cell, wish: Wish): void {
    if ([this.current, ...this.queue].some((job) => job?.cell === cell)) return;
    void this.enqueue(new Job(this, cell, wish));
  }

  private enqueue(job: Job): Promise<void> {
    job.cell.notices.clear("run");
    job.cell.setState("queued");
    this.sayWhoIsRunning([job]);
    this.queue.push(job);
    void this.workThroughQueue();
    return job.ended.promise;
  }

  private sayWhoIsRunning(waiting: Job[]): void {
    const other = this.current?.cell;
    for (const { cell } of waiting) {
      if (!other || other === cell) continue;
      cell.say(
        text("busy", { number: other.number }),
        button(text("stopOther"), () => this.stopOnly(other)),
      );
    }
  }

  private stopOnly(cell: Cell): void {
    const waiting = this.queue.splice(0);
    this.stop(cell);
    this.queue.push(...waiting);
  }

  private dropQueued(isDropped: (job: Job) => boolean): void {
    for (const job of this.queue.filter(isDropped)) {
      this.queue.splice(this.queue.indexOf(job), 1);
      job.end("stopped");
    }
  }

  private async workThroughQueue(): Promise<void> {
    if (this.current) return;
    for (let job = this.queue.shift(); job; job = this.queue.shift()) {
      this.current = job;
      const reminder = setTimeout(() => this.sayWhoIsRunning(this.queue), REMINDER_MS);
      const ending = await this.attempt(job);
      clearTimeout(reminder);
      const hasExtras = ending !== "stopped" && (job.cell.checks || job.wish.widget);
      this.lastWithExtras = hasExtras ? job.cell : undefined;
      job.end(ending);
    }
    this.current = undefined;
    void this.markStaleOutputs();
  }

  /** Does a job. It never throws, since the jobs behind this one must get their turn. */
  private async attempt(job: Job): Promise<Ending> {
    const { cell } = job;
    try {
      if (!this.python.isReady) cell.say(text("loading"));
      const purify = load("purify").catch(() => Promise.reject(new PythonFailure("loadFailed")));
      await Promise.all([this.python.start(), purify]);
      return await this.inTurn(() => job.work());
    } catch (error) {
      if (!(error instanceof PythonFailure)) reportError(error);
      const failure =
        error instanceof PythonFailure
          ? error
          : new PythonFailure("unexpected", { cause: String(error) });
      if (failure.text !== "stopped") this.tellOf(failure, cell, job.wish);
      if (failure.hasEndedPython) void this.warmUp();
      return job.isStopped || failure.text === "restarted" ? "stopped" : "error";
    }
  }

  /** Shows a failure at a cell. "Try again" then asks for the same thing again. */
  tellOf(failure: PythonFailure, cell: Cell, wish: Wish = {}): void {
    const retry = button(text("retry"), () => {
      if (wish.widget) wish.widget.repeat();
      else this.run(cell, wish);
    });
    cell.notices.show(
      "run",
      text(failure.text, failure.gaps),
      ...(failure.canRetry ? [retry] : []),
    );
  }

  private inTurn<Result>(use: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(use);
    this.turn = result.catch(() => {});
    return result;
  }

  private async ifIdle<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    return this.python.isReady && !this.current && !this.ahead
      ? this.inTurn(use).catch(() => undefined)
      : undefined;
  }
}
