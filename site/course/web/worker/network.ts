import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/register_all_gradients";
import { CLASSES, type Digit, PIXELS, type Pixels } from "../common/digits";
import type { Score, Settings } from "../common/protocol";

const ACTIVATIONS = { relu: tf.relu, sigmoid: tf.sigmoid, tanh: tf.tanh };

/**
 * Builds the student's network, as lab/keras-code.ts describes it. Only the forward pass is
 * written here: TF.js differentiates it. It avoids `tf.layers.dense`, whose fused multiply always
 * computes the gradient for its input, even when that is the pixels.
 */
export class Network {
  readonly layers: { kernel: tf.Variable; bias: tf.Variable }[] = [];
  private readonly optimizer: tf.Optimizer;

  constructor(
    private readonly settings: Settings,
    private readonly random: () => number,
  ) {
    this.optimizer = tf.train.sgd(settings.learningRate);
    let inputs = PIXELS;
    for (const units of [...Array<number>(settings.layers).fill(settings.units), CLASSES]) {
      // The weights start Glorot uniform, like those of a Dense layer in Keras.
      const limit = Math.sqrt(6 / (inputs + units));
      this.layers.push(
        tf.tidy(() => ({
          kernel: tf.variable(
            tf.randomUniform([inputs, units], -limit, limit, "float32", random()),
          ),
          bias: tf.variable(tf.zeros([units])),
        })),
      );
      inputs = units;
    }
  }

  /** Takes one step of gradient descent, and returns the batch's score from before it. */
  learn(batch: Digit[]): Score {
    let score = { loss: Number.NaN, accuracy: 0 };
    const lossNow = () => {
      const { loss, accuracy } = this.measure(batch, true);
      score = { loss: loss.arraySync(), accuracy };
      return loss;
    };
    this.optimizer.minimize(lossNow, false, this.variables());
    return score;
  }

  score(batch: Digit[]): Score {
    return tf.tidy(() => {
      const { loss, accuracy } = this.measure(batch, false);
      return { loss: loss.arraySync(), accuracy };
    });
  }

  probabilities(pixels: Pixels): number[] {
    return tf.tidy(() => Array.from(tf.softmax(this.logits([pixels], false)).dataSync()));
  }

  dispose(): void {
    tf.dispose(this.variables());
    this.optimizer.dispose();
  }

  private variables(): tf.Variable[] {
    return this.layers.flatMap(({ kernel, bias }) => [kernel, bias]);
  }

  /** Scores a batch. The loss comes from the logits, as clipped probabilities hide a divergence. */
  private measure(batch: Digit[], training: boolean): { loss: tf.Scalar; accuracy: number } {
    const logits = this.logits(
      batch.map((digit) => digit.pixels),
      training,
    );
    const labels = tf.tensor1d(
      batch.map((digit) => digit.label),
      "int32",
    );
    const guesses = tf.argMax(logits, 1).dataSync();
    return {
      loss: tf.losses.softmaxCrossEntropy(tf.oneHot(labels, CLASSES), logits),
      accuracy:
        batch.filter((digit, index) => digit.label === guesses[index]).length / batch.length,
    };
  }

  private logits(images: Pixels[], training: boolean): tf.Tensor {
    const { activation, divisor, dropout } = this.settings;
    // Images stay bytes until their batch comes: as floats, the full set would take 188 MB.
    const values = new Float32Array(images.length * PIXELS);
    for (const [index, pixels] of images.entries()) values.set(pixels, index * PIXELS);
    let x: tf.Tensor = tf.tensor2d(values, [images.length, PIXELS]);
    if (divisor !== 1) x = tf.div(x, divisor);
    for (const [index, { kernel, bias }] of this.layers.entries()) {
      const isOutput = index === this.layers.length - 1;
      if (isOutput && training && dropout > 0) x = tf.dropout(x, dropout, undefined, this.random());
      x = tf.add(tf.matMul(x, kernel), bias);
      if (!isOutput) x = ACTIVATIONS[activation](x);
    }
    return x;
  }
}
