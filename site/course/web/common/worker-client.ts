import type { Jobs, Order, Progress, Reply } from "./protocol";

/** Sends jobs to the TF.js worker. It starts the worker for the first job, and after a failure. */
export class WorkerClient {
  private worker?: Worker;
  private lastId = 0;
  private readonly waiting = new Map<
    number,
    { resolve(value: unknown): void; reject(error: Error): void }
  >();

  constructor(
    private readonly root: string,
    private readonly onProgress?: (progress: Progress) => void,
  ) {}

  run<Job extends keyof Jobs>(job: Job, ...[input]: Parameters<Jobs[Job]>): ReturnType<Jobs[Job]> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      const order: Order = { id: ++this.lastId, job, input };
      this.waiting.set(order.id, { resolve, reject });
      this.worker.postMessage(order);
    }) as ReturnType<Jobs[Job]>;
  }

  /** Ends the worker, and fails its unfinished jobs with `reason`. */
  end(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const job of this.waiting.values()) job.reject(reason);
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = new Worker(new URL("widgets/tfjs-worker.js", this.root));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message ?? "The TF.js worker did not load"));
    };
    return worker;
  }

  private receive(reply: Reply): void {
    if ("progress" in reply) {
      this.onProgress?.(reply.progress);
    } else if ("error" in reply) {
      // TF.js never retries a back end that failed to load, so only a new worker can recover.
      this.end(new Error(reply.error));
    } else {
      this.waiting.get(reply.id)?.resolve(reply.result);
      this.waiting.delete(reply.id);
    }
  }
}
