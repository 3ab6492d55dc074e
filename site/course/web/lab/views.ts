import { button, element } from "../../../web/dom";

/** Shows one of several panels at a time, and a button to choose each. */
export class Views<Name extends string> {
  readonly element: HTMLElement;
  private readonly views: { name: Name; chooser: HTMLElement; panel: HTMLElement }[];

  constructor(label: string, views: { name: Name; label: string; content: HTMLElement[] }[]) {
    this.views = views.map(({ name, label, content }) => ({
      name,
      chooser: button(label, () => this.show(name)),
      panel: element("div", {}, ...content),
    }));
    const choosers = this.views.map(({ chooser }) => chooser);
    this.element = element(
      "div",
      { className: "lab-views" },
      element("div", { className: "digits-buttons", role: "group", ariaLabel: label }, ...choosers),
      ...this.views.map(({ panel }) => panel),
    );
  }

  show(wanted: Name): void {
    for (const { name, chooser, panel } of this.views) {
      chooser.setAttribute("aria-pressed", `${name === wanted}`);
      panel.hidden = name !== wanted;
    }
  }
}
