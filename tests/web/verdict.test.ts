// What the training lab concludes from a run. The wording is left to the catalogues.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Point, Run, Settings } from "../../site/course/web/common/protocol";
import { brief, verdict } from "../../site/course/web/lab/verdict";

const SETTINGS: Settings = {
  layers: 1,
  units: 64,
  activation: "relu",
  dropout: 0,
  divisor: 255,
  learningRate: 0.1,
  batchSize: 50,
  epochs: 2,
  digits: 5000,
};

/** Makes a run from each epoch's training loss and validation loss. */
function run(losses: [number, number][], accuracy: number, more: Partial<Run> = {}): Run {
  const curves = losses.map(
    ([training, validation], index): Point => ({
      epoch: index + 1,
      training: { loss: training, accuracy },
      validation: { loss: validation, accuracy },
    }),
  );
  return { ending: "finished", curves, firstLoss: 2, peakLoss: 2, seconds: 1, ...more };
}

/** Returns the sentences that follow the result. */
function remarksOn(finished: Run): string[] {
  return verdict(finished, SETTINGS).sentences.slice(1);
}

test("a healthy run gets its accuracy and no remark", () => {
  const healthy = run(
    [
      [0.9, 0.6],
      [0.4, 0.4],
    ],
    0.9,
  );
  const { kind, accuracy } = verdict(healthy, SETTINGS);
  assert.deepEqual([kind, accuracy, remarksOn(healthy)], ["finished", 0.9, []]);
});

test("the run before is quoted, even if it got nothing right", () => {
  assert.match(verdict(run([[1, 1]], 0.9), SETTINGS, 0).sentences[1] ?? "", /0\.0%/);
});

test("a loss that is no longer a number has diverged, even before the first epoch ends", () => {
  const { kind, accuracy } = verdict(run([], 0, { ending: "overflowed" }), SETTINGS);
  assert.deepEqual([kind, accuracy], ["diverged", undefined]);
});

test("the remedy for divergence depends on whether the pixels are scaled", () => {
  const overflowed = run([], 0, { ending: "overflowed" });
  const scaled = verdict(overflowed, SETTINGS).sentences;
  const raw = verdict(overflowed, { ...SETTINGS, divisor: 1 }).sentences;
  assert.equal(scaled[0], raw[0]);
  assert.notEqual(scaled[1], raw[1]);
});

test("a leap in the loss is divergence only if it is large and the network never recovers", () => {
  const kindOf = (peakLoss: number, accuracy: number, ending: Run["ending"] = "finished") =>
    verdict(run([[1, 1]], accuracy, { peakLoss, ending }), SETTINGS).kind;
  assert.equal(kindOf(6.1, 0.49), "diverged");
  assert.equal(kindOf(6.1, 0.49, "stopped"), "diverged");
  assert.equal(kindOf(6, 0.49), "finished");
  assert.equal(kindOf(600, 0.5), "finished");
});

test("a stopped run quotes its last whole epoch, and sets no accuracy to beat", () => {
  const stopped = run([[1, 1]], 0.8, { ending: "stopped" });
  stopped.curves.push({ epoch: 1.5, training: { loss: 0.5, accuracy: 0.9 } });
  const { kind, accuracy, sentences } = verdict(stopped, SETTINGS);
  assert.deepEqual([kind, accuracy], ["stopped", undefined]);
  assert.match(sentences.join(), /80\.0%/);
  assert.equal(verdict(run([], 0, { ending: "stopped" }), SETTINGS).kind, "stopped");
});

test("a network that only guesses gets a remark", () => {
  assert.equal(remarksOn(run([[2, 2]], 0.24)).length, 1);
  assert.deepEqual(remarksOn(run([[2, 2]], 0.25)), []);
});

test("overfitting names the best epoch", () => {
  const [remark, ...others] = remarksOn(
    run(
      [
        [1, 1],
        [0.7, 0.7],
        [0.4, 0.5],
        [0.1, 0.6],
      ],
      0.9,
    ),
  );
  assert.match(remark ?? "", /\b3\b/);
  assert.deepEqual(others, []);
});

test("a small rise, a narrow gap or a rise in both losses is not overfitting", () => {
  assert.deepEqual(
    remarksOn(
      run(
        [
          [0.4, 0.5],
          [0.1, 0.54],
        ],
        0.9,
      ),
    ),
    [],
  );
  assert.deepEqual(
    remarksOn(
      run(
        [
          [0.4, 0.5],
          [0.35, 0.6],
        ],
        0.9,
      ),
    ),
    [],
  );
  assert.deepEqual(
    remarksOn(
      run(
        [
          [0.1, 0.5],
          [0.2, 0.6],
        ],
        0.9,
      ),
    ),
    [],
  );
});

test("a loss is written briefly at any size", () => {
  assert.deepEqual([0.012345, 2.5, 12345].map(brief), ["0.0123", "2.50", "1.2e+4"]);
});
