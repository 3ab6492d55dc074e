// The messages between a page and its worker. bowdrill/kernel/browser.py serves the methods.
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

export interface Methods {
  plan(request: { cells: Sources; checks: string }): {
    first: [id: string, mustSucceed: boolean][];
    isStale: boolean;
  };
  influences(request: { cells: Sources }): Record<string, string[]>;
  run(request: {
    cell: string;
    source: string;
    number: number;
    firstLine: number;
    checks: string;
    /** False for an earlier cell that runs because another needs it. */
    isAskedFor: boolean;
  }): {
    state: Ending;
    outOfMemory: boolean;
    passed?: boolean;
    text?: string;
  };
  respond(request: { cell: string; index: number; event: WidgetEvent; number: number }): {
    state: Ending;
    frame?: string;
  };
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
  /** A blob's address. The page revokes it to stop the call. */
  stopUrl: string;
}

export type ToWorker = Start | Call | { type: "answer"; text: string | null };

/** What a call does before it ends. */
export type Happening =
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
