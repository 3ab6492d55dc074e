// The page's handle on the worker: starts it, stops it, and replaces it when it will not stop.

import { answerThroughServiceWorker, prepareForInput } from "../shell/offline";
import type { Failure, FromWorker, Happening, Methods, ToWorker } from "./protocol";
import { takeWorker } from "./spawn";

const GRACE_MS = 2000;
const STALL_MS = 45_000;

export class PythonFailure extends Error {
  constructor(
    readonly text: string,
    readonly gaps: Record<string, string> = {},
  ) {
    super(text);
  }

  /** Whether a cell's own code cost us the worker. */
  get hasEndedPython(): boolean {
    return ["replaced", "crashed", "memory"].includes(this.text);
  }

  get canRetry(): boolean {
    return ["loadFailed", "packageFailed", "unexpected"].includes(this.text);
  }

  get isOfPackage(): boolean {
    return ["packageFailed", "badHash"].includes(this.text);
  }
}

interface Pending {
  resolve(value: never): void;
  reject(failure: PythonFailure): void;
  listen(happening: Happening): void;
  stopUrl: string;
}

export class Python {
  isReady = false;
  onLoading: (bytes: number) => void = () => {};
  /** Settles once the downloads that this page is known to need are over. */
  prefetched = Promise.withResolvers<void>();
  private worker?: Worker;
  private starting?: Promise<void>;
  private pending?: Pending;
  private question?: { ticket?: string };
  private timer?: number;
  private generation = 0;

  start(): Promise<void> {
    this.starting ??= this.boot();
    return this.starting;
  }

  /** Calls a method in Python. Make one call at a time, and only after `start`. */
  call<Method extends keyof Methods>(
    method: Method,
    request: Parameters<Methods[Method]>[0],
    code: string[] = [],
    listen: Pending["listen"] = () => {},
  ): Promise<ReturnType<Methods[Method]>> {
    return new Promise((resolve, reject) => {
      if (!this.isReady) throw new PythonFailure("restarted");
      const stopUrl = URL.createObjectURL(new Blob());
      this.pending = { resolve, reject, listen, stopUrl };
      this.send({ type: "call", method, request, code, stopUrl });
    });
  }

  /** Answers the open question, or cancels it with null. */
  answer(text: string | null): void {
    const question = this.question;
    this.question = undefined;
    if (question?.ticket) answerThroughServiceWorker(question.ticket, text);
    else if (question) this.send({ type: "answer", text });
  }

  stop(): void {
    if (!this.isReady)
      this.discard("stopped"); // A download may have hung: the next run starts afresh.
    else if (this.pending?.stopUrl) {
      URL.revokeObjectURL(this.pending.stopUrl);
      this.pending.stopUrl = "";
      this.answer(null);
      this.discardAfter(GRACE_MS, "replaced");
    }
  }

  /** Ends the worker. What was waiting for it fails with this text. */
  discard(text: string, gaps?: Record<string, string>): void {
    this.answer(null);
    this.worker?.terminate();
    this.worker = this.starting = undefined;
    this.isReady = false;
    this.generation++;
    this.settle()?.reject(new PythonFailure(text, gaps));
  }

  private async boot(): Promise<void> {
    if (location.protocol === "file:") throw new PythonFailure("fromFile");
    const generation = this.generation;
    this.prefetched = Promise.withResolvers();
    const started = new Promise((resolve, reject) => {
      this.pending = { resolve, reject, listen: () => {}, stopUrl: "" };
    });
    this.discardAfter(STALL_MS, "stalled");
    await Promise.race([prepareForInput(), started]);
    this.worker = takeWorker();
    this.worker.onmessage = ({ data }) => {
      if (generation === this.generation) this.receive(data);
    };
    this.worker.onerror = () => {
      if (!this.isReady) this.discard("loadFailed");
    };
    await started;
    this.isReady = true;
  }

  private receive(message: FromWorker): void {
    if (message.type === "result") this.settle()?.resolve(message.value as never);
    else if (message.type === "failure") this.fail(message);
    else if (message.type === "prefetched") this.prefetched.resolve();
    else if (message.type === "alive") this.discardAfter(STALL_MS, "loadFailed");
    else if (!this.isReady && message.type === "progress") {
      this.discardAfter(STALL_MS, "loadFailed");
      this.onLoading(message.bytes);
    } else if (message.type === "ask") {
      this.question = { ticket: message.ticket };
      if (this.pending?.stopUrl) this.pending.listen(message);
      else this.answer(null);
    } else this.pending?.listen(message);
  }

  private fail({ text, gaps, isFatal }: Failure): void {
    if (isFatal) this.discard(text, gaps);
    else this.settle()?.reject(new PythonFailure(text, gaps));
  }

  private settle(): Pending | undefined {
    const pending = this.pending;
    clearTimeout(this.timer);
    if (pending?.stopUrl) URL.revokeObjectURL(pending.stopUrl);
    this.pending = this.question = undefined;
    return pending;
  }

  private discardAfter(milliseconds: number, text: string): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.discard(text), milliseconds);
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }
}
