import { element } from "../../../web/dom";
import { latestOnly } from "../common/latest";
import { Notice } from "../common/notice";
import type { Point, Score } from "../common/protocol";
import { TEXT } from "./text";

/** What bowdrill offers to widgets. */
interface Charting {
  bowdrill: { drawChart(element: HTMLElement, spec: object): Promise<void> };
}

const MEASURES = ["accuracy", "loss"] as const;
const REST_MS = 150;
const HUGE_LOSS = 20;

/** The loss and accuracy charts of one run. */
export class Curves {
  readonly element = element("div", { className: "lab-curves" });
  private readonly notice = new Notice();
  private readonly charts = MEASURES.map((measure) => ({
    measure,
    box: element("div", {
      className: "lab-chart",
      role: "img",
      ariaLabel: TEXT.chart(TEXT[measure]),
    }),
  }));
  private latest?: { points: Point[]; epochs: number };
  private failed = false;

  constructor() {
    this.element.append(this.notice.element);
    this.notice.say(TEXT.noCurves);
  }

  show(points: Point[], epochs: number): void {
    this.latest = { points, epochs };
    if (!this.failed) void this.draw(this.latest);
  }

  private readonly draw = latestOnly(
    async ({ points, epochs }: { points: Point[]; epochs: number }) => {
      try {
        const { bowdrill } = window as unknown as Charting;
        for (const { measure, box } of this.charts) {
          await bowdrill.drawChart(box, spec(measure, points, epochs));
        }
        this.element.append(...this.charts.map(({ box }) => box));
        this.notice.say();
      } catch (error) {
        this.failed = true;
        this.notice.fail(error, () => {
          this.failed = false;
          if (this.latest) void this.draw(this.latest);
        });
      }
      // On a slow device, drawing without a pause would starve the Stop button.
      await new Promise((resume) => setTimeout(resume, REST_MS));
    },
  );
}

/** Always up to 100%, so that a network that only guesses looks as bad as it is. */
const ACCURACY_AXIS = {
  title: TEXT.accuracy,
  scale: { zero: false, domainMax: 1, nice: true },
  axis: { format: ".1~%" },
};

/** Beside a loss that exploded, the rest would pass for zero on a linear scale. */
function lossAxis(losses: number[]): object {
  const axis = { format: ".3~g" };
  if (Math.max(...losses) < HUGE_LOSS || losses.includes(0)) return { title: TEXT.loss, axis };
  return { title: TEXT.logLoss, scale: { type: "log" }, axis };
}

function spec(measure: keyof Score, points: Point[], epochs: number): object {
  const values = points.flatMap(({ epoch, training, validation }) => [
    { epoch, set: TEXT.training, value: training[measure] },
    ...(validation ? [{ epoch, set: TEXT.validation, value: validation[measure] }] : []),
  ]);
  const legend = { symbolType: "stroke", symbolSize: 600 };
  const set = { field: "set", type: "nominal", title: null, legend };
  const domain = [TEXT.training, TEXT.validation];
  return {
    width: 420,
    height: 380,
    autosize: { type: "fit", contains: "padding" },
    data: { values },
    mark: { type: "line", aria: false, point: epochs <= 20 && { size: 60, aria: false } },
    encoding: {
      x: {
        field: "epoch",
        type: "quantitative",
        title: TEXT.epoch,
        scale: { domain: [0, epochs] },
        axis: { format: "d", tickCount: Math.min(epochs, 5) },
      },
      y: {
        field: "value",
        type: "quantitative",
        ...(measure === "loss" ? lossAxis(values.map(({ value }) => value)) : ACCURACY_AXIS),
      },
      color: { ...set, scale: { domain } },
      strokeDash: {
        ...set,
        scale: {
          domain,
          range: [
            [1, 0],
            [7, 4],
          ],
        },
      },
    },
  };
}
