// Saved work. Each cell and quiz has a key of its own, so two tabs never overwrite each other.
// docs/saved-work.md describes the format. Whatever changes it needs a new version and a migration.
import { root, settings } from "../settings";

export const VERSION = 1;

export interface CellWork {
  kind: "cell";
  /** The lesson's own code when the student started. */
  original: string;
  /** Absent while the cell is unedited. */
  code?: string;
  undo?: string[];
  solved?: boolean;
  hints?: number;
}

export interface QuizWork {
  kind: "quiz";
  /** The question. */
  original: string;
  chosen: string[];
  isSubmitted: boolean;
  score?: number;
  set?: string;
  setSize?: number;
}

export type Work = CellWork | QuizWork;

export type Item = Work & {
  version: number;
  lesson: string;
  id: string;
  time: number;
  /** The lesson's cells and quizzes at the time: work never moves to one of those. */
  siblings: string;
};

// The site's path is in the key, since one host may serve many sites.
const PREFIX = `bowdrill:${root.pathname}:`;
const keyOf = (lesson: string, id: string) => PREFIX + JSON.stringify([lesson, id]);

const isList = (value: unknown) =>
  Array.isArray(value) && value.every((part) => typeof part === "string");

export function isItem(value: unknown): value is Item {
  const item = value as Record<string, unknown> | null;
  if (item?.version !== VERSION || typeof item.time !== "number") return false;
  if (!isList([item.lesson, item.id, item.original, item.siblings])) return false;
  if (item.kind === "quiz") return isList(item.chosen);
  return item.kind === "cell" && isList([item.code ?? ""]) && isList(item.undo ?? []);
}

class Store {
  onFailure = () => {};
  onWrite = () => {};
  siblings = "";
  /** What the browser refused to keep: it lasts as long as the page, and can be exported. */
  private readonly unsaved = new Map<string, string>();

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  read(id: string, lesson = settings.lesson): Item | undefined {
    return this.parse(keyOf(lesson, id));
  }

  write(id: string, work: Work): void {
    const { siblings } = this;
    this.put({
      ...work,
      version: VERSION,
      lesson: settings.lesson,
      id,
      time: Date.now(),
      siblings,
    });
    this.onWrite();
  }

  /** Saves an item, and returns whether the browser kept it. */
  put(item: Item): boolean {
    return this.set(keyOf(item.lesson, item.id), JSON.stringify(item));
  }

  remove(item: Item): void {
    this.unsaved.delete(keyOf(item.lesson, item.id));
    attempt(() => localStorage.removeItem(keyOf(item.lesson, item.id)));
  }

  everything(): Item[] {
    const keys = new Set([
      ...(attempt(() => Object.keys(localStorage)) ?? []),
      ...this.unsaved.keys(),
    ]);
    return [...keys]
      .filter((key) => key.startsWith(`${PREFIX}[`))
      .flatMap((key) => this.parse(key) ?? []);
  }

  preference(name: string): string {
    return this.get(PREFIX + name) ?? "";
  }

  setPreference(name: string, value: string): void {
    this.set(PREFIX + name, value);
  }

  /** Calls back when another tab, or the other view, saves something. */
  watch(changed: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) changed();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) changed();
    });
  }

  private get(key: string): string | null | undefined {
    return this.unsaved.get(key) ?? attempt(() => localStorage.getItem(key));
  }

  private set(key: string, value: string): boolean {
    try {
      localStorage.setItem(key, value);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, value);
      this.onFailure();
      return false;
    }
  }

  private parse(key: string): Item | undefined {
    const value = attempt(() => JSON.parse(this.get(key) ?? "null"));
    return isItem(value) ? value : undefined;
  }
}

/** Returns undefined if `use` throws, as blocked storage does at every touch. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const store = new Store();
