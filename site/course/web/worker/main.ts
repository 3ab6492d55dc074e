/** Runs TF.js in a worker, so that neither loading it nor training stalls the page. */

import * as tf from "@tensorflow/tfjs-core";
import { type LayersModel, loadLayersModel } from "@tensorflow/tfjs-layers";
import { PIXELS } from "../common/digits";
import { type Jobs, type Order, type Reply, SHIPPED_MODELS } from "../common/protocol";
import { startBackend } from "./backend";
import { useFastMatMul } from "./fast-matmul";
import { Network } from "./network";
import { seededRandom } from "./random";
import { Training } from "./training";
import { trainingDigits } from "./training-data";

const SEED = 1998;
const root = new URL("../", location.href).href;
const backendStarted = startBackend(`${root}widgets/`).then(useFastMatMul);
const send = (reply: Reply) => postMessage(reply);

let shipped: Promise<LayersModel[]> | undefined;
let trained: Network | undefined;
let training: Training | undefined;

function shippedModels(): Promise<LayersModel[]> {
  shipped ??= Promise.all(
    SHIPPED_MODELS.map((name) => loadLayersModel(`${root}models/${name}/model.json`)),
  );
  return shipped;
}

const jobs: Jobs = {
  async loadShipped() {
    await shippedModels();
  },

  async askShipped(pixels) {
    const models = await shippedModels();
    return tf.tidy(() => {
      const x = tf.tensor2d(Float32Array.from(pixels), [1, PIXELS]);
      return models.map((model) => Array.from((model.predict(x) as tf.Tensor).dataSync()));
    });
  },

  async train(settings) {
    const digits = await trainingDigits(root, settings.digits, (downloaded) =>
      send({ progress: { downloaded } }),
    );
    const random = seededRandom(SEED);
    trained?.dispose();
    trained = new Network(settings, random);
    training = new Training(trained, settings, random, (curves) => send({ progress: { curves } }));
    return training.run(digits);
  },

  async stop() {
    training?.stop();
  },

  async askTrained(pixels) {
    return trained ? [trained.probabilities(pixels)] : [];
  },
};

addEventListener("message", async ({ data: { id, job, input } }: MessageEvent<Order>) => {
  try {
    await backendStarted;
    send({ id, result: await jobs[job](input as never) });
  } catch (error) {
    send({ id, error: String(error) });
  }
});
