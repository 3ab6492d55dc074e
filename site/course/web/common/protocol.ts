/** Defines the messages between the page and the TF.js worker. */

import type { Pixels } from "./digits";

export const SHIPPED_MODELS = ["mlp", "cnn"] as const;
export const VALIDATION_SPLIT = 0.2;

export interface Settings {
  layers: number;
  units: number;
  activation: "relu" | "sigmoid" | "tanh";
  dropout: number;
  /** Pixels are divided by this. */
  divisor: number;
  learningRate: number;
  batchSize: number;
  epochs: number;
  /** The number of images, counting those for training and those for validation. */
  digits: number;
}

export interface Score {
  loss: number;
  accuracy: number;
}

/** A point on the curves. Midway through an epoch, `epoch` is a fraction and `validation` absent. */
export interface Point {
  epoch: number;
  training: Score;
  validation?: Score;
}

export type Progress = { downloaded: number } | { curves: Point[] };

export interface Run {
  ending: "finished" | "stopped" | "overflowed";
  curves: Point[];
  /** The loss on the first batch. */
  firstLoss: number;
  /** The highest loss on any batch. */
  peakLoss: number;
  seconds: number;
}

/** Ten probabilities for each model. */
export type Predictions = number[][];

export interface Jobs {
  loadShipped(): Promise<void>;
  askShipped(pixels: Pixels): Promise<Predictions>;
  train(settings: Settings): Promise<Run>;
  stop(): Promise<void>;
  askTrained(pixels: Pixels): Promise<Predictions>;
}

export interface Order {
  id: number;
  job: keyof Jobs;
  input: unknown;
}

export type Reply =
  { id: number; result: unknown } | { id: number; error: string } | { progress: Progress };
