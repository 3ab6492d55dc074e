import { element } from "../../../web/dom";
import type { Pixels } from "../common/digits";
import { text } from "../common/text";
import { bitmap, paint } from "./bitmap";
import type { Spot, Stroke } from "./prepare";

const KEY_STEP = 0.05;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -KEY_STEP, y: 0 },
  ArrowRight: { x: KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP },
  ArrowDown: { x: 0, y: KEY_STEP },
};

const svg = (name: string) => document.createElementNS("http://www.w3.org/2000/svg", name);
const onPad = (value: number) => Math.max(0, Math.min(1, value));

/** Records strokes drawn in a square with a mouse, a finger, a pen or the keyboard. */
export class Sketch {
  readonly element = element("div", {
    className: "pad-sketch",
    role: "application",
    tabIndex: 0,
    ariaLabel: `${text("pad.pad")}: ${text("pad.keys")}`,
  });
  private readonly backdrop = bitmap({ ariaHidden: "true" });
  private readonly ink = svg("path");
  private readonly nib = svg("circle");
  private strokes: Stroke[] = [];
  /** What is drawing the last stroke: a pointer's id, or the keyboard. */
  private holder?: number | "keyboard";
  private position: Spot = { x: 0.5, y: 0.25 };

  constructor(private readonly onChange: (strokes: Stroke[]) => void) {
    const drawing = svg("svg");
    drawing.setAttribute("viewBox", "0 0 1 1");
    drawing.setAttribute("aria-hidden", "true");
    drawing.append(this.ink, this.nib);
    this.nib.setAttribute("r", "0.025");
    this.element.append(
      element("span", { className: "pad-invitation" }, text("pad.invitation")),
      this.backdrop,
      drawing,
      element("span", { className: "pad-keys" }, text("pad.keys")),
    );
    this.listenToPointers();
    this.element.addEventListener("keydown", (event) => this.press(event));
    this.element.addEventListener("blur", () => this.lift("keyboard"));
    this.render();
  }

  clear(): void {
    this.show(undefined);
    this.onChange(this.strokes);
  }

  /** Replaces the strokes by a picture, until the next stroke begins. */
  show(pixels: Pixels | undefined): void {
    this.strokes = [];
    this.holder = undefined;
    this.render(pixels);
  }

  private listenToPointers(): void {
    const pad = this.element;
    pad.addEventListener("pointerdown", (event) => {
      // A second finger or a resting palm does not draw.
      if (event.button !== 0 || typeof this.holder === "number") return;
      pad.setPointerCapture(event.pointerId);
      this.position = this.spotOf(event);
      this.lower(event.pointerId);
    });
    pad.addEventListener("pointermove", (event) => {
      if (event.pointerId !== this.holder) return;
      // A quick stroke moves several times in a frame. Only secure contexts can list those moves.
      const moves = event.getCoalescedEvents?.() ?? [];
      this.move((moves.length ? moves : [event]).map((move) => this.spotOf(move)));
    });
    for (const end of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      pad.addEventListener(end, (event) => this.lift(event.pointerId));
    }
  }

  /** Finds the pointer's place on the pad. It uses the box on screen, as Reveal.js scales slides. */
  private spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { left, top, width, height } = this.backdrop.getBoundingClientRect();
    return { x: onPad((clientX - left) / width), y: onPad((clientY - top) / height) };
  }

  private press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = ARROWS[event.key];
    if (step) {
      this.move([{ x: onPad(this.position.x + step.x), y: onPad(this.position.y + step.y) }]);
    } else if (event.key === " " || event.key === "Enter") {
      if (this.holder === "keyboard") this.lift("keyboard");
      else this.lower("keyboard");
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.clear();
    } else {
      return;
    }
    event.preventDefault();
  }

  private lower(holder: number | "keyboard"): void {
    this.holder = holder;
    this.strokes.push([]);
    this.move([this.position]);
  }

  private move(spots: Spot[]): void {
    this.position = spots.at(-1) ?? this.position;
    if (this.holder === undefined) {
      this.renderNib();
      return;
    }
    this.strokes.at(-1)?.push(...spots);
    this.render();
    this.onChange(this.strokes);
  }

  private lift(holder: number | "keyboard"): void {
    if (this.holder === holder) this.holder = undefined;
    this.renderNib();
  }

  private render(picture?: Pixels): void {
    // "h0" makes a stroke of one spot show as a dot.
    const path = (stroke: Stroke) => `M${stroke.map(({ x, y }) => `${x} ${y}`).join("L")}h0`;
    this.ink.setAttribute("d", this.strokes.map(path).join(""));
    paint(this.backdrop, picture);
    this.element.classList.toggle("pad-empty", !picture && this.strokes.length === 0);
    this.renderNib();
  }

  private renderNib(): void {
    this.nib.setAttribute("cx", `${this.position.x}`);
    this.nib.setAttribute("cy", `${this.position.y}`);
    this.nib.classList.toggle("pad-down", this.holder === "keyboard");
  }
}
