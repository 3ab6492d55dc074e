import { button, element } from "../../../web/dom";
import { type Digit, fetchDigits, type Pixels } from "../common/digits";
import { latestOnly } from "../common/latest";
import { Notice } from "../common/notice";
import type { Predictions } from "../common/protocol";
import { text } from "../common/text";
import { bitmap, paint } from "./bitmap";
import { prepare } from "./prepare";
import { Readings } from "./readings";
import { Sketch } from "./sketch";

export interface Models {
  names: readonly string[];
  /** Downloads the models. A model that the page trained itself needs no download. */
  load?(): Promise<void>;
  ask(pixels: Pixels): Promise<Predictions>;
}

/** Shows a drawing area, the 28 × 28 picture made from it, and each model's reading of that. */
export class Pad {
  readonly element: HTMLElement;
  private readonly sketch = new Sketch((strokes) => {
    this.label.say();
    this.setPicture(strokes.length ? prepare(strokes) : undefined);
  });
  private readonly seen = bitmap({ role: "img", ariaLabel: text("pad.seen") });
  private readonly readings: Readings;
  private readonly label = new Notice();
  private readonly status = new Notice();
  private picture?: Pixels;
  private testDigits?: Digit[];
  private state: "idle" | "ready" | "failed" = "idle";

  constructor(
    private readonly root: string,
    private readonly models: Models,
  ) {
    this.readings = new Readings(models.names);
    const side = element(
      "div",
      { className: "pad-side" },
      element(
        "div",
        { className: "pad-seen" },
        this.seen,
        element("span", { ariaHidden: "true" }, text("pad.seen")),
      ),
      element(
        "div",
        { className: "digits-buttons" },
        button(text("pad.clear"), () => this.sketch.clear()),
        button(text("pad.pick"), () => this.pickTestDigit()),
      ),
    );
    const notices = element(
      "div",
      { className: "pad-notices" },
      this.label.element,
      this.status.element,
    );
    this.element = element(
      "div",
      { className: "pad" },
      this.sketch.element,
      side,
      this.readings.element,
      notices,
    );
  }

  /** Loads the models if need be, and shows what they read in the present picture. */
  refresh(): void {
    const busy = (value: boolean) => this.readings.element.setAttribute("aria-busy", `${value}`);
    busy(true);
    void this.read(this.picture).then(() => busy(false));
  }

  private readonly read = latestOnly(async (picture: Pixels | undefined) => {
    if (this.state === "failed") return;
    try {
      if (this.state === "idle" && this.models.load) {
        this.status.say(text("pad.loading"));
        await this.models.load();
        this.status.say();
      }
      this.state = "ready";
      const predictions = picture ? await this.models.ask(picture) : [];
      if (this.picture) this.readings.show(predictions);
    } catch (error) {
      this.state = "failed";
      this.status.fail(error, () => {
        this.state = "idle";
        this.status.say();
        this.refresh();
      });
    }
  });

  private setPicture(picture: Pixels | undefined): void {
    this.picture = picture;
    paint(this.seen, picture);
    if (!picture) this.readings.show([]);
    this.refresh();
  }

  private async pickTestDigit(): Promise<void> {
    try {
      this.testDigits ??= await fetchDigits(this.root, "test");
    } catch (error) {
      this.label.fail(error, () => this.pickTestDigit());
      return;
    }
    const digit = this.testDigits[Math.floor(Math.random() * this.testDigits.length)];
    if (!digit) return;
    this.sketch.show(digit.pixels);
    this.label.say(text("pad.picked", { label: digit.label }));
    this.setPicture(digit.pixels);
  }
}
