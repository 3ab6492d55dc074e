import { instance, type Viz } from "@viz-js/viz";
import { drawers } from "../libraries/registry";
import { inlineSvg } from "../libraries/svg";

const FILLER = "\u00ad";
const FONT = { fontname: "Helvetica", fontsize: 18 };
const DEFAULTS = {
  format: "svg",
  graphAttributes: { ...FONT, bgcolor: "transparent" },
  nodeAttributes: FONT,
  edgeAttributes: FONT,
};

let loading: Promise<Viz> | undefined;

function ready(): Promise<Viz> {
  loading ??= instance();
  return loading;
}

/** Graphviz takes three Chinese characters for 2.5 em, so each three get a filler while it measures. */
async function draw(source: string): Promise<string> {
  const padded = source.replace(/[\u2e80-\uffef]{2,3}/g, `$&${FILLER}`);
  return inlineSvg((await ready()).renderString(padded, DEFAULTS).replaceAll(FILLER, ""));
}

drawers.graphviz = { ready, draw };
