// Draws the charts and diagrams that the build did not.
import { all, element } from "../dom";
import { load } from "../libraries/load";
import { settings, text } from "../settings";

const KINDS = ["vega", "graphviz", "mermaid"] as const;

async function drawInto(
  target: HTMLElement,
  kind: (typeof KINDS)[number],
  source: string,
): Promise<void> {
  const [library, purify] = await Promise.all([load(kind), load("purify")]);
  const isOnPhone = !settings.reveal && matchMedia("(max-width: 44em)").matches;
  const draw = isOnPhone && library.drawNarrow ? library.drawNarrow : library.draw;
  const svg = await draw(source);
  // Mermaid sanitises its own work, which needs the styles that we would remove.
  if (kind === "mermaid") target.innerHTML = svg;
  else target.replaceChildren(purify(svg));
  target.classList.add("bd-drawing");
}

export async function drawAll(within: ParentNode): Promise<void> {
  for (const target of all("[data-draw]", within)) {
    const { draw, source = "" } = target.dataset;
    const kind = KINDS.find((known) => known === draw);
    delete target.dataset.draw;
    delete target.dataset.source;
    try {
      if (kind) await drawInto(target, kind, source);
    } catch (error) {
      const message = text("drawFailed", { cause: (error as Error).message });
      const shown = kind === "mermaid" ? `${message}\n\n${source}` : message;
      target.replaceWith(element("pre", { className: "bd-stderr" }, shown));
    }
  }
}

// Widgets that plug in can draw charts through this.
Object.assign(window, {
  bowdrill: {
    drawChart: (target: HTMLElement, spec: object) =>
      drawInto(target, "vega", JSON.stringify({ config: settings.chartStyle, ...spec })),
  },
});
