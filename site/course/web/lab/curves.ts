import { element } from "../../../web/dom";
import { latestOnly } from "../common/latest";
import { Notice } from "../common/notice";
import type { Point, Score } from "../common/protocol";
import { text } from "../common/text";

/** Describes the function that bowdrill puts on `window` for widgets. */
interface Charting {
  bowdrill: { drawChart(element: HTMLElement, spec: object): Promise<void> };
}

const MEASURES = ["accuracy", "loss"] as const;
const REST_MS = 150;
const HUGE_LOSS = 20;
const MOST_MARKED_EPOCHS = 20;

/** Draws the loss and accuracy charts of one run. */
export class Curves {
  readonly element = element("div", { className: "lab-curves" });
  private readonly notice = new Notice();
  private readonly charts = MEASURES.map((measure) => ({
    measure,
    box: element("div", {
      className: "lab-chart",
      role: "img",
      ariaLabel: text("lab.chart", { measure: text(`lab.${measure}`) }),
    }),
  }));
  private latest?: { points: Point[]; epochs: number };
  private failed = false;

  constructor() {
    this.element.append(this.notice.element);
    this.notice.say(text("lab.noCurves"));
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
      // On a slow device, drawing without a pause would leave no time to handle a click on Stop.
      await new Promise((resume) => setTimeout(resume, REST_MS));
    },
  );
}

/** The axis always reaches 100%, so that a low accuracy is not drawn at the top of the chart. */
const ACCURACY_AXIS = {
  title: text("lab.accuracy"),
  scale: { zero: false, domainMax: 1, nice: true },
  axis: { format: ".1~%" },
};

/** Chooses a log scale if a loss is huge, since the others would look like zero on a linear one. */
function lossAxis(losses: number[]): object {
  const axis = { format: ".3~g" };
  if (Math.max(...losses) < HUGE_LOSS || losses.includes(0))
    return { title: text("lab.loss"), axis };
  return { title: text("lab.logLoss"), scale: { type: "log" }, axis };
}

function spec(measure: keyof Score, points: Point[], epochs: number): object {
  const values = points.flatMap(({ epoch, training, validation }) => [
    { epoch, set: text("lab.training"), value: training[measure] },
    ...(validation ? [{ epoch, set: text("lab.validation"), value: validation[measure] }] : []),
  ]);
  const legend = { symbolType: "stroke", symbolSize: 600 };
  const set = { field: "set", type: "nominal", title: null, legend };
  const point = epochs <= MOST_MARKED_EPOCHS ? { size: 60, aria: false } : false;
  const domain = [text("lab.training"), text("lab.validation")];
  return {
    width: 420,
    height: 380,
    autosize: { type: "fit", contains: "padding" },
    data: { values },
    mark: { type: "line", aria: false, point },
    encoding: {
      x: {
        field: "epoch",
        type: "quantitative",
        title: text("lab.epoch"),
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
