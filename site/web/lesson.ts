// Brings a lesson's content to life, in either view.
import { Cell, type CellEvents } from "./cells/cell";
import { connectControls, standIn } from "./cells/controls";
import { drawAll } from "./cells/drawings";
import { openEditorsInView } from "./cells/editors";
import { Quiz, showScores } from "./cells/quizzes";
import { offerShared } from "./cells/share";
import { all } from "./dom";
import { Runner } from "./python/runner";
import { settings } from "./settings";
import { announce, banner } from "./shell/banner";
import { keepKeysInside } from "./shell/keys";
import { connectMedia } from "./shell/media";
import { refreshOfflineCopy } from "./shell/offline";
import { noteTaskCount, showProgress } from "./shell/progress";
import { tellOfCodeWithoutCell } from "./work/adopt";
import { connectNotebookLink } from "./work/notebook";
import { store } from "./work/store";

const STALE_CHECK_MS = 400;
const HEAD_START_MS = 1200; // Python needs every core to start. A click opens an editor sooner.
const FIRST_RUN_MS = 2000; // A cell that was run at once gets this much more.
const IDLE_CHECK_MS = 50;
const RESTARTED_MS = 4000;

const sleep = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

export class Lesson {
  readonly cells: Cell[] = [];
  readonly quizzes: Quiz[];
  readonly runner: Runner;
  readonly drawn: Promise<void>;

  /** Connects the cells and quizzes in `content`. `reveal` must bring an element into view. */
  constructor(
    content: HTMLElement,
    private readonly reveal: (element: HTMLElement) => void,
  ) {
    store.onFailure = () => announce("notSaved");
    store.onWrite = () => noteTaskCount(this.quizzes.length);
    this.runner = new Runner(this.cells, (cell) => reveal(cell.element));
    this.quizzes = all("[data-quiz]", content).map((quiz) => new Quiz(quiz));
    tellOfCodeWithoutCell(this.quizzes);
    this.addCells(content);
    this.showAnswers();
    store.watch(() => this.reloadWork());
    addEventListener("beforeunload", (event) => store.hasUnsaved && event.preventDefault());
    content.addEventListener("keydown", keepKeysInside);
    connectMedia(content);
    connectNotebookLink(this.cells);
    this.drawn = drawAll(content, { showsSource: true });
  }

  /** Starts Python and then the editors. Call it once the first slide or screen is showing. */
  async startInBackground(withPython: boolean): Promise<void> {
    if (withPython && this.cells.length) {
      await Promise.race([this.runner.warmUp(), sleep(HEAD_START_MS)]);
      await Promise.race([this.whenIdle(), sleep(FIRST_RUN_MS)]);
    }
    if (withPython) void refreshOfflineCopy();
    openEditorsInView(this.cells);
  }

  /** Settles once no cell is running. */
  async whenIdle(): Promise<void> {
    while (this.runner.isBusy) await sleep(IDLE_CHECK_MS);
  }

  offer(shared: URLSearchParams | undefined): void {
    const cell = shared && offerShared(shared, this.cells);
    if (cell) this.reveal(cell.element);
  }

  /** Prepares the first cell of a part of the lesson that has come into view. */
  expect(part: HTMLElement): void {
    const first = this.cells.find((cell) => part.contains(cell.element));
    // Coming back to an exercise starts nothing: typing in it does.
    if (first?.state === "idle") this.runner.prepareFor(first);
  }

  restart(): void {
    this.runner.restart();
    announce("restarted");
    setTimeout(() => banner.clear("restarted"), RESTARTED_MS);
  }

  reloadWork(): void {
    for (const cell of this.cells) cell.change(() => cell.draft.reload());
    this.showAnswers();
  }

  private addCells(content: HTMLElement): void {
    let staleCheck: number | undefined;
    const events: CellEvents = {
      run: (cell) => cell.action("run").click(),
      namesIn: (owner) => this.runner.namesIn(owner),
      typed: (cell) => this.runner.prepareFor(cell),
      edited: () => {
        clearTimeout(staleCheck);
        staleCheck = setTimeout(() => this.runner.markStaleOutputs(), STALE_CHECK_MS);
      },
    };
    const shown = new Map(all("[data-cell]", content).map((found) => [found.dataset.cell, found]));
    for (const given of settings.cells) {
      const cell = new Cell(shown.get(given.id) ?? standIn(), given, events);
      connectControls(cell, this.runner);
      this.cells.push(cell);
    }
  }

  private showAnswers(): void {
    for (const quiz of this.quizzes) quiz.show();
    showScores();
    showProgress();
  }
}
