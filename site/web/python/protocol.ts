// The messages between a page and its worker. bowdrill/kernel/browser.py and order/session.py serve the methods.
import type { Settings } from "../settings";

/** Whether Python can wait for a promise (JSPI). If not, input() needs the service worker. */
export const canSuspend = "Suspending" in WebAssembly;

export type Ending = "done" | "error" | "stopped";

/** Each cell's id and current source, in page order. */
export type Sources = Record<string, string>;

export interface WidgetEvent {
  positions: Record<string, number>;
  square?: number[];
  button?: string;
}

export type SkipReason = "input" | "slow" | "stopped" | "crashed" | "download";

/** An earlier cell that did not finish. */
export type Note = [id: string, outcome: SkipReason | "error"];

export interface Ran {
  state: Ending;
  notes: Note[];
  digest: number;
}

export interface Methods {
  plan(request: {
    sources: Sources;
    afresh: boolean;
    for_widget: boolean;
    insist: string[];
    crashing: string[];
  }): { earlier: string[]; hasRun: boolean } | { needsNewPython: true };
  run_earlier(request: { cell: string; shown: number | null }): Ran | { state: "skipped" };
  run(request: object): Ran & { passed?: boolean; text?: string };
  revive(request: { shown: number | null }): Ran;
  respond(request: { index: number; event: WidgetEvent }): { state: Ending; frame?: string };
  influences(request: { sources: Sources }): Record<string, string[]>;
  complete(request: { owner: string }): string[];
  warm_up(request: { modules: string[] }): null;
}

export interface Start {
  type: "start";
  settings: Settings;
  pageUrl: string;
  pythonUrl: string;
  inputUrl: string;
}

export interface Call {
  type: "call";
  method: keyof Methods;
  request: object;
  /** What this code imports is downloaded first. */
  code: string[];
  /** A blob's address. The page revokes it to stop the call. */
  stopUrl: string;
}

export type ToWorker = Start | Call | { type: "answer"; text: string | null };

/** What a call does before it ends. */
export type Happening =
  | { type: "clear" }
  | { type: "print"; name: string; text: string }
  | { type: "show"; html: string; line: number }
  | { type: "ask"; prompt: string; ticket?: string }
  | { type: "progress"; name: string; bytes: number };

/** `text` names one of the interface's strings. */
export interface Failure {
  type: "failure";
  text: string;
  gaps?: Record<string, string>;
  isFatal: boolean;
}

export type FromWorker =
  | Happening
  | Failure
  | { type: "alive" }
  | { type: "prefetched" }
  | { type: "result"; value: unknown };
