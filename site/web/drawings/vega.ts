import * as vega from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile } from "vega-lite";
import { drawers } from "../libraries/registry";
import { inlineSvg } from "../libraries/svg";

// The build has no canvas to measure with. Estimating in both places gives the same picture.
const { textMetrics } = vega as unknown as {
  textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
};
textMetrics.width = (item, text) => {
  let ems = 0;
  for (const letter of String(text ?? "")) ems += letter >= "\u2e80" ? 1 : 0.54;
  return ems * (item.fontSize ?? 11);
};

const NARROW_WIDTH = 400;

async function draw(source: string, widest = Number.POSITIVE_INFINITY): Promise<string> {
  const logger = vega.logger(vega.None);
  const lite = JSON.parse(source);
  if (lite.width > widest) {
    // A plot may get narrower, but a map or a matrix must keep its shape.
    if (lite.height > lite.width * 0.6) lite.height *= widest / lite.width;
    lite.width = widest;
    lite.config = { ...lite.config, legend: { columns: 2, ...lite.config?.legend } };
  }
  // The picture has one description: labels on each mark would only double its size.
  const spec = compile({ ...lite, config: { ...lite.config, aria: false } }, { logger }).spec;
  // Interpreted, so that a chart's expressions never become JavaScript.
  const runtime = vega.parse(spec, undefined, { ast: true });
  const view = new vega.View(runtime, { renderer: "none", expr: expressionInterpreter, logger });
  try {
    vega.resetSVGDefIds();
    return inlineSvg(await view.toSVG());
  } finally {
    view.finalize();
  }
}

drawers.vega = {
  draw,
  drawNarrow: (source) => draw(source, NARROW_WIDTH),
};
