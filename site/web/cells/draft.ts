// What a student has done in one cell: their code, what Undo brings back, and their progress.
import { type CellWork, store } from "../work/store";

export class Draft {
  private work: Partial<CellWork> = {};

  constructor(
    private readonly id: string,
    readonly original: string,
  ) {
    this.reload();
  }

  reload(): void {
    const saved = store.read(this.id);
    this.work = saved?.kind === "cell" ? saved : {};
  }

  get source(): string {
    return this.work.code ?? this.original;
  }

  get canUndo(): boolean {
    return Boolean(this.work.undo?.length);
  }

  get isSolved(): boolean {
    return Boolean(this.work.solved);
  }

  get hintsOpened(): number {
    return this.work.hints ?? 0;
  }

  /** Whether the student edited a version that the lesson has since replaced. */
  get isOutdated(): boolean {
    return this.work.code !== undefined && this.work.original !== this.original;
  }

  type(source: string): void {
    this.save({ code: source });
  }

  /** Replaces the code. Unlike typing, this can be undone even after a reload. */
  replace(source: string): void {
    if (source === this.source) return;
    const undo = [
      ...(this.work.undo ?? []),
      ...(this.work.code === undefined ? [] : [this.work.code]),
    ];
    this.save({ code: source, undo, original: this.original });
  }

  /** Brings back the last replaced code. The present code joins the list, so nothing is lost. */
  undo(): void {
    const { undo = [], code } = this.work;
    if (undo.length)
      this.save({
        code: undo.at(-1),
        undo: [...(code === undefined ? [] : [code]), ...undo.slice(0, -1)],
      });
  }

  save(changes: Partial<CellWork>): void {
    const original = this.isOutdated ? this.work.original : this.original;
    const work = {
      ...this.work,
      original: original ?? this.original,
      ...changes,
      kind: "cell" as const,
    };
    if (work.code === this.original) work.code = undefined;
    this.work = work;
    store.write(this.id, work);
  }
}
