/** Says in words how a run went. */

import { percent } from "../common/numbers";
import type { Point, Run, Settings } from "../common/protocol";
import { text } from "../common/text";

/** A loss this many times its first value has exploded. Healthy runs stay near or below it. */
const EXPLOSION = 3;
const POOR_ACCURACY = 0.5;
const GUESSING_ACCURACY = 0.25;
/** A validation loss that ends at this many times its lowest value counts as rising again. */
const REBOUND = 1.1;

export interface Verdict {
  kind: "finished" | "stopped" | "diverged";
  sentences: string[];
  /** The accuracy on the validation images. Only a finished run has one. */
  accuracy?: number;
}

export function verdict(run: Run, settings: Settings, previousAccuracy?: number): Verdict {
  const epochs = run.curves.filter((point): point is Required<Point> => "validation" in point);
  const last = epochs.at(-1);
  const remedy = settings.divisor === 1 ? text("lab.lowerRateOrScale") : text("lab.lowerRate");
  if (run.ending === "overflowed")
    return { kind: "diverged", sentences: [text("lab.overflowed"), remedy] };
  if (!last) return { kind: "stopped", sentences: [text("lab.stopped")] };

  const { accuracy } = last.validation;
  if (run.peakLoss > EXPLOSION * run.firstLoss && accuracy < POOR_ACCURACY) {
    const leap = text("lab.exploded", { first: brief(run.firstLoss), peak: brief(run.peakLoss) });
    return { kind: "diverged", sentences: [leap, remedy] };
  }
  if (run.ending === "stopped") {
    const stoppedAt = text("lab.stoppedAt", { epoch: last.epoch, accuracy: percent(accuracy, 1) });
    return { kind: "stopped", sentences: [stoppedAt] };
  }

  const sentences = [
    text("lab.finished", { accuracy: percent(accuracy, 1), seconds: run.seconds.toFixed(1) }),
  ];
  if (previousAccuracy !== undefined)
    sentences.push(text("lab.previous", { accuracy: percent(previousAccuracy, 1) }));
  const best = epochs.reduce((a, b) => (b.validation.loss < a.validation.loss ? b : a));
  if (accuracy < GUESSING_ACCURACY) sentences.push(text("lab.stalled"));
  else if (isOverfitted(best, last)) sentences.push(text("lab.overfitted", { epoch: best.epoch }));
  return { kind: "finished", sentences, accuracy };
}

/**
 * Tells whether the validation loss rose while the training loss fell. The two must also end far
 * apart, because one noisy epoch can lift the validation loss too.
 */
function isOverfitted(best: Required<Point>, last: Required<Point>): boolean {
  return (
    last.validation.loss > REBOUND * best.validation.loss &&
    last.training.loss < best.training.loss &&
    last.training.loss < last.validation.loss / 2
  );
}

export const brief = (loss: number) => (loss < 1000 ? loss.toPrecision(3) : loss.toExponential(1));
