import { element } from "../../../web/dom";
import { withCommas } from "../common/numbers";
import type { Settings } from "../common/protocol";
import { text } from "../common/text";

/** Each setting is chosen from a list, so that every design is valid and fits a phone's memory. */
const CHOICES: { [Name in keyof Settings]: Settings[Name][] } = {
  layers: [0, 1, 2, 3, 4],
  units: [4, 8, 16, 32, 64, 128, 256, 512],
  activation: ["relu", "sigmoid", "tanh"],
  dropout: [0, 0.1, 0.2, 0.3, 0.5, 0.8],
  divisor: [255, 1],
  learningRate: [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 100],
  batchSize: [10, 20, 50, 100, 200, 500],
  epochs: [1, 2, 5, 10, 20, 50, 100],
  digits: [500, 1000, 5000, 10_000, 30_000, 60_000],
};

const FIRST_DESIGN: Settings = {
  layers: 1,
  units: 64,
  activation: "relu",
  dropout: 0,
  divisor: 255,
  learningRate: 0.1,
  batchSize: 50,
  epochs: 10,
  digits: 5000,
};

function wording(name: keyof Settings, value: string | number): string {
  if (typeof value === "string") return value;
  return name === "divisor" ? `0–${255 / value}` : withCommas(value);
}

/** Shows a menu for each setting of the network and its training. */
export class Form {
  readonly element = element("div", { className: "lab-form" });
  private readonly menus = new Map<keyof Settings, HTMLSelectElement>();

  constructor(onChange: () => void) {
    for (const name of Object.keys(CHOICES) as (keyof Settings)[]) {
      const options = CHOICES[name].map((value) => {
        const isSelected = value === FIRST_DESIGN[name];
        return new Option(wording(name, value), `${value}`, isSelected, isSelected);
      });
      const menu = element("select", { name, autocomplete: "off" }, ...options);
      this.menus.set(name, menu);
      this.element.append(element("label", {}, element("span", {}, text(`setting.${name}`)), menu));
    }
    this.element.addEventListener("change", onChange);
  }

  settings(): Settings {
    const chosen = [...this.menus].map(([name, menu]) => [name, CHOICES[name][menu.selectedIndex]]);
    return Object.fromEntries(chosen);
  }

  /** Greys out every menu during a run, and otherwise those that would have no effect. */
  update(running: boolean): void {
    const noHiddenLayer = this.settings().layers === 0;
    for (const [name, menu] of this.menus) {
      menu.disabled = running || (noHiddenLayer && (name === "units" || name === "activation"));
    }
  }
}
