// Takes the cells' requests in turn, and runs the earlier cells that each one needs.
import type { Cell } from "../cells/cell";
import { button } from "../dom";
import { load } from "../libraries/load";
import { settings, text } from "../settings";
import { Python, PythonFailure } from "./client";
import type { Ending, Happening, Sources, WidgetEvent } from "./protocol";

interface Job {
  cell: Cell;
  work(job: Job): Promise<Ending>;
  finished(): void;
  isStopped?: boolean;
  /** The cell whose code is running now: this one, or one that it needs. */
  active?: Cell;
}

export class Runner {
  private readonly python = new Python();
  private readonly queue: Job[] = [];
  private current?: Job;
  /** The last use of Python. Each use waits for the one before it. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly cells: Cell[],
    private readonly reveal: (cell: Cell) => void,
  ) {
    this.python.onLoading = (bytes) =>
      this.current?.cell.say(`${text("loading")} ${megabytes(bytes)} MB`);
  }

  /** Starts Python before anyone asks. A failure shows when they do. */
  async warmUp(): Promise<void> {
    try {
      await Promise.all([this.python.start(), load("purify"), this.python.prefetched.promise]);
      const { preload: modules } = settings;
      // Behind a run that is already waiting, and never in its way.
      await (this.current
        ? this.turn
        : this.inTurn(() => this.python.call("warm_up", { modules })));
      this.markStaleOutputs();
    } catch {}
  }

  run(cell: Cell): void {
    this.dropOpenQuestion(cell);
    this.enqueueRun(cell);
  }

  runAll(): void {
    for (const cell of this.cells) this.enqueueRun(cell);
  }

  /** Sends an event to a widget, after running its cell if Python lacks the current code. */
  respond(cell: Cell, index: number, event: WidgetEvent): Promise<void> {
    this.dropOpenQuestion(cell);
    return this.enqueue(cell, async (job) => {
      const ending = await this.bringUpToDate(job, false);
      if (ending !== "done") return ending;
      const request = { cell: cell.id, index, event, number: cell.number };
      cell.setState("running");
      cell.output.removeErrors();
      const { state, frame } = await this.python.call("respond", request, this.listener(job, cell));
      if (frame !== undefined) await cell.output.showFrame(index, frame);
      return state;
    });
  }

  stop(cell: Cell): void {
    const job = this.current;
    const isRunning = job && (job.cell === cell || job.active === cell);
    this.dropQueued((queued) => isRunning || queued.cell === cell);
    if (!isRunning) return;
    job.isStopped = true;
    this.python.stop();
  }

  restart(): void {
    this.dropQueued(() => true);
    this.python.discard("restarted");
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
    const cells = this.sources();
    if (this.cells.every((cell) => !cell.isStale && !cell.changedSinceOutput(cells).length)) return;
    const influences = await this.ifIdle(() => this.python.call("influences", { cells }));
    for (const cell of influences ? this.cells : []) cell.markStale(cells, influences?.[cell.id]);
  }

  /** A question left open on another slide must not block the presenter. */
  private dropOpenQuestion(next: Cell): void {
    const asking = this.current?.cell;
    if (asking?.state === "waiting" && asking !== next) this.stop(asking);
  }

  private enqueueRun(cell: Cell): void {
    if ([this.current, ...this.queue].some((job) => job?.cell === cell)) return;
    void this.enqueue(cell, (job) => this.bringUpToDate(job, true));
  }

  private enqueue(cell: Cell, work: Job["work"]): Promise<void> {
    const other = this.current?.cell;
    cell.notices.clear("run");
    cell.setState("queued");
    if (other && other !== cell) {
      cell.say(
        text("busy", { number: other.number }),
        button(text("stopOther"), () => this.stopOnly(other)),
      );
    }
    return new Promise((finished) => {
      this.queue.push({ cell, work, finished });
      void this.workThroughQueue();
    });
  }

  private stopOnly(cell: Cell): void {
    const waiting = this.queue.splice(0);
    this.stop(cell);
    this.queue.push(...waiting);
  }

  private dropQueued(isDropped: (job: Job) => boolean): void {
    for (const job of this.queue.filter(isDropped)) {
      this.queue.splice(this.queue.indexOf(job), 1);
      job.cell.setState("stopped");
      job.finished();
    }
  }

  private async workThroughQueue(): Promise<void> {
    if (this.current) return;
    for (let job = this.queue.shift(); job; job = this.queue.shift()) {
      this.current = job;
      const ending = await this.attempt(job);
      if (job.active && job.active !== job.cell) job.active.setState(ending);
      job.cell.setState(ending);
      job.finished();
    }
    this.current = undefined;
    void this.markStaleOutputs();
  }

  private async attempt(job: Job): Promise<Ending> {
    const { cell } = job;
    try {
      if (!this.python.isReady) cell.say(text("loading"));
      const purify = load("purify").catch(() => Promise.reject(new PythonFailure("loadFailed")));
      await Promise.all([this.python.start(), purify]);
      return await this.inTurn(async () => (job.isStopped ? "stopped" : job.work(job)));
    } catch (failure) {
      if (!(failure instanceof PythonFailure)) throw failure;
      const canRetry = /Failed$/.test(failure.text);
      const retry = canRetry ? [button(text("retry"), () => this.run(cell))] : [];
      if (failure.text !== "stopped")
        cell.notices.show("run", text(failure.text, failure.gaps), ...retry);
      if (["replaced", "crashed", "memory"].includes(failure.text)) void this.warmUp();
      return job.isStopped || failure.text === "restarted" ? "stopped" : "error";
    }
  }

  private async bringUpToDate(job: Job, always: boolean): Promise<Ending> {
    const { cell } = job;
    const request = { cells: this.sources(cell), checks: always ? cell.checks : "" };
    const { first, isStale } = await this.python.call("plan", request);
    for (const [id, mustSucceed] of first) {
      const earlier = this.cells.find((other) => other.id === id);
      if (!earlier) continue;
      cell.say(text("earlier"));
      const ending = await this.execute(job, earlier);
      if (ending === "stopped") return ending;
      earlier.setState(ending);
      job.active = undefined;
      if (ending === "error") {
        const message = text(mustSucceed ? "earlierFailed" : "earlierSkipped", {
          number: earlier.number,
        });
        cell.notices.show(
          "run",
          message,
          button(text("showCell"), () => this.reveal(earlier)),
        );
        if (mustSucceed) return ending;
      }
    }
    return always || isStale || cell.output.isStored || cell.hasFailed
      ? this.execute(job, cell, !always)
      : "done";
  }

  private async execute(job: Job, cell: Cell, keepsWidgets = false): Promise<Ending> {
    if (job.isStopped) return "stopped";
    job.active = cell;
    cell.begin(this.sources(), keepsWidgets);
    const { id, source, number, firstLine } = cell;
    const request = {
      cell: id,
      source,
      number,
      firstLine,
      checks: cell.checks,
      isAskedFor: cell === job.cell,
    };
    try {
      const result = await this.python.call("run", request, this.listener(job, cell));
      if (result.passed !== undefined) cell.showVerdict(result.passed, result.text ?? "");
      cell.hasFailed = result.state !== "done";
      if (!result.outOfMemory) return result.state;
      this.python.discard("memory");
      throw new PythonFailure("memory");
    } finally {
      await cell.output.finish();
    }
  }

  private listener(job: Job, cell: Cell): (happening: Happening) => void {
    return (happening) => {
      if (happening.type === "progress") {
        job.cell.say(
          text("downloading", { name: happening.name, size: megabytes(happening.bytes) }),
        );
        return;
      }
      if (cell.state === "running") cell.say(text("running"));
      if (happening.type === "print") cell.output.print(happening.name, happening.text);
      else if (happening.type === "show") cell.show(happening.html, happening.line);
      else {
        // The question appears where the user is looking, even if an earlier cell asks it.
        const origin = cell === job.cell ? "" : `${text("earlierAsks", { number: cell.number })} `;
        job.cell.ask(origin + happening.prompt, (answer) => this.python.answer(answer));
      }
    };
  }

  private sources(last?: Cell): Sources {
    return Object.fromEntries(
      this.cells.slice(0, last?.number).map((cell) => [cell.id, cell.source]),
    );
  }

  private inTurn<Result>(use: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(use);
    this.turn = result.catch(() => {});
    return result;
  }

  private async ifIdle<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    return this.python.isReady && !this.current
      ? this.inTurn(use).catch(() => undefined)
      : undefined;
  }
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
