import type { Digit } from "../common/digits";
import {
  type Point,
  type Run,
  type Score,
  type Settings,
  VALIDATION_SPLIT,
} from "../common/protocol";
import type { Network } from "./network";
import { shuffled } from "./random";

const REPORT_EVERY_MS = 100;
const VALIDATION_BATCH = 500;

/** Trains a network, as `fit` does in Keras. It reports its curves as they grow, and can stop. */
export class Training {
  private readonly curves: Point[] = [];
  private stopping = false;
  private lastReport = 0;
  private firstLoss?: number;
  private peakLoss = 0;

  constructor(
    private readonly network: Network,
    private readonly settings: Settings,
    private readonly random: () => number,
    private readonly report: (curves: Point[]) => void,
  ) {}

  stop(): void {
    this.stopping = true;
  }

  async run(digits: Digit[]): Promise<Run> {
    const start = performance.now();
    const split = Math.round(digits.length * (1 - VALIDATION_SPLIT));
    let ending: Run["ending"] = "finished";
    for (let done = 0; done < this.settings.epochs && ending === "finished"; done++) {
      ending = await this.epoch(done, digits.slice(0, split), digits.slice(split));
    }
    const { curves, firstLoss = Number.NaN, peakLoss } = this;
    return { ending, curves, firstLoss, peakLoss, seconds: (performance.now() - start) / 1000 };
  }

  private async epoch(
    done: number,
    training: Digit[],
    validation: Digit[],
  ): Promise<Run["ending"]> {
    // As in Keras's log, the training score is the mean over the epoch's batches so far.
    const learnt = new MeanScore();
    for (const batch of batches(shuffled(training, this.random), this.settings.batchSize)) {
      const score = this.network.learn(batch);
      if (!Number.isFinite(score.loss)) return "overflowed";
      this.firstLoss ??= score.loss;
      this.peakLoss = Math.max(this.peakLoss, score.loss);
      learnt.add(score, batch.length);
      this.curves[done] = { epoch: done + learnt.count / training.length, training: learnt.mean() };
      if (await this.shouldStop()) return "stopped";
    }
    const checked = new MeanScore();
    for (const batch of batches(validation, VALIDATION_BATCH)) {
      checked.add(this.network.score(batch), batch.length);
      if (await this.shouldStop()) return "stopped";
    }
    if (!Number.isFinite(checked.mean().loss)) return "overflowed";
    this.curves[done] = { epoch: done + 1, training: learnt.mean(), validation: checked.mean() };
    return "finished";
  }

  /** Tells whether Stop was pressed. At intervals it reports progress and lets messages arrive. */
  private async shouldStop(): Promise<boolean> {
    if (performance.now() - this.lastReport >= REPORT_EVERY_MS) {
      this.report(this.curves);
      await new Promise((resume) => setTimeout(resume));
      this.lastReport = performance.now();
    }
    return this.stopping;
  }
}

export function* batches(digits: Digit[], size: number): Generator<Digit[]> {
  for (let start = 0; start < digits.length; start += size) yield digits.slice(start, start + size);
}

class MeanScore {
  count = 0;
  private loss = 0;
  private right = 0;

  add(score: Score, count: number): void {
    this.count += count;
    this.loss += score.loss * count;
    this.right += score.accuracy * count;
  }

  mean(): Score {
    return { loss: this.loss / this.count, accuracy: this.right / this.count };
  }
}
