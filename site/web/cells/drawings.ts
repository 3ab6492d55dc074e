// Draws the charts and diagrams that the build did not.
import { all, element } from "../dom";
import { load, loadDrawer } from "../libraries/load";
import { settings, text } from "../settings";

async function drawInto(target: HTMLElement, kind: string, source: string): Promise<void> {
  const [drawer, purify] = await Promise.all([loadDrawer(kind), load("purify")]);
  const isOnPhone = !settings.reveal && matchMedia("(max-width: 44em)").matches;
  const draw = isOnPhone && drawer.drawNarrow ? drawer.drawNarrow : drawer.draw;
  const svg = await draw(source);
  if (drawer.sanitisesItself) target.innerHTML = svg;
  else target.replaceChildren(purify(svg));
  target.classList.add("bd-drawing");
}

/** Draws what waits to be drawn. What fails gives way to a message, and to its source if asked. */
export async function drawAll(within: ParentNode, { showsSource = false } = {}): Promise<void> {
  for (const target of all("[data-draw]", within)) {
    const { draw: kind = "", source = "" } = target.dataset;
    delete target.dataset.draw;
    delete target.dataset.source;
    // A cell's own HTML can name any kind, and must not make us run any other script.
    if (!settings.drawings.includes(kind)) continue;
    try {
      await drawInto(target, kind, source);
    } catch (error) {
      const message = text("drawFailed", { cause: (error as Error).message });
      const shown = showsSource ? `${message}\n\n${source}` : message;
      target.replaceWith(element("pre", { className: "bd-stderr bd-not-drawn" }, shown));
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
