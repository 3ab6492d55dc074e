// Relays a widget's controls, squares and buttons to Python.
import { all, closest } from "../dom";
import type { WidgetEvent } from "../python/protocol";
import { text } from "../settings";

type Control = HTMLInputElement | HTMLSelectElement;
type Action = Omit<WidgetEvent, "positions">;

/** One thing that the reader did in the widget with this index. */
export interface Move {
  index: number;
  event: WidgetEvent;
  /** Makes the move again, with the controls as they stand by then. */
  repeat(): void;
}

const FRAME_MS = 600;
const LONGEST_PLAY_MS = 20_000;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Widgets {
  private readonly waiting: Move[] = [];
  private sending?: Promise<void>;
  private playing?: symbol;

  /** `respond` resolves to false if Python failed or was stopped. */
  constructor(
    private readonly output: HTMLElement,
    private readonly respond: (move: Move) => Promise<boolean>,
  ) {
    output.addEventListener("input", (event) => {
      const control = closest(event, "[data-control]");
      if (!control) return;
      this.playing = undefined;
      void this.send(this.indexOf(control));
    });
    output.addEventListener("click", (event) => this.click(event));
    output.addEventListener("keydown", moveAmongSquares);
  }

  private widget(index: number): HTMLElement | undefined {
    return all(".bd-widget", this.output)[index];
  }

  private indexOf(part: HTMLElement): number {
    return all(".bd-widget", this.output).findIndex((widget) => widget.contains(part));
  }

  private click(event: Event): void {
    const target = closest(event, "[data-clickable] [data-square], [data-button], [data-player]");
    if (!target) return;
    const index = this.indexOf(target);
    const { square, button, player } = target.dataset;
    const wasPlaying = this.playing;
    this.playing = undefined;
    if (square) void this.send(index, { square: placeOf(target) });
    else if (button) void this.send(index, { button });
    else if (player !== "play") void this.step(index, player === "back" ? -1 : 1);
    else if (!wasPlaying) void this.play(index);
  }

  private track(index: number): HTMLInputElement | null | undefined {
    return this.widget(index)?.querySelector<HTMLInputElement>(".bd-player input");
  }

  private async step(index: number, by: number): Promise<void> {
    const track = this.track(index);
    if (track) track.valueAsNumber += by;
    await this.send(index);
  }

  private async play(index: number): Promise<void> {
    const label = (key: string) =>
      this.widget(index)?.querySelector("[data-player=play]")?.replaceChildren(text(key));
    // Read at every step, since the first one may run edited code that makes other frames.
    const lastFrame = () => Number(this.track(index)?.max ?? 0);
    const isAtEnd = () => (this.track(index)?.valueAsNumber ?? 0) === lastFrame();
    const turn = Symbol();
    this.playing = turn;
    while (this.playing === turn && this.output.offsetParent) {
      label("pause");
      const pause = new Promise((resolve) =>
        setTimeout(resolve, Math.min(FRAME_MS, LONGEST_PLAY_MS / lastFrame())),
      );
      await this.step(index, isAtEnd() ? -lastFrame() : 1);
      if (isAtEnd()) break;
      label("pause");
      await pause;
    }
    if (this.playing === turn) this.playing = undefined;
    if (!this.playing) label("play");
  }

  /** Queues a move. While Python is busy, every click is kept, but only a slider's newest position. */
  private send(index: number, action: Action = {}): Promise<void> {
    const widget = this.widget(index);
    if (!widget) return Promise.resolve();
    const controls = all<Control>("[data-control]", widget);
    const positions = Object.fromEntries(
      controls.map((control) => [control.dataset.control, positionOf(control)]),
    );
    controls.forEach(showValue);
    const last = this.waiting.at(-1);
    if (last?.index === index && !last.event.square && !last.event.button) this.waiting.pop();
    const repeat = () => void this.send(index, action);
    this.waiting.push({ index, event: { positions, ...action }, repeat });
    this.sending ??= this.sendWaiting();
    return this.sending;
  }

  private async sendWaiting(): Promise<void> {
    for (let move = this.waiting.shift(); move; move = this.waiting.shift()) {
      const before = this.widget(move.index);
      const hasWorked = await this.respond(move);
      if (hasWorked && this.widget(move.index) !== before) this.carryOverPositions(move);
      if (!hasWorked) {
        this.waiting.length = 0;
        this.playing = undefined;
      }
    }
    this.sending = undefined;
  }

  /** Sets the new controls that edited code has made to where Python puts them for this move. */
  private carryOverPositions(move: Move): void {
    const widget = this.widget(move.index);
    if (!widget) return;
    const { event } = this.waiting.findLast(({ index }) => index === move.index) ?? move;
    for (const control of all<Control>("[data-control]", widget)) {
      const position = event.positions[control.dataset.control ?? ""];
      if (position !== undefined) setPosition(control, position);
    }
  }
}

function positionOf(control: Control): number {
  if (control instanceof HTMLSelectElement) return control.selectedIndex;
  if (control.type === "checkbox") return control.checked ? 1 : 0;
  return control.valueAsNumber;
}

function setPosition(control: Control, position: number): void {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = Math.min(position, control.length - 1);
  else if (control.type === "checkbox") control.checked = position > 0;
  else control.valueAsNumber = position;
  showValue(control);
}

function showValue(control: Control): void {
  const label = control.dataset.labels?.split("|")[positionOf(control)];
  if (label === undefined) return;
  control.setAttribute("aria-valuetext", label);
  control.nextElementSibling?.replaceChildren(label);
}

function placeOf(square: HTMLElement): [row: number, column: number] {
  const [row = 0, column = 0] = (square.dataset.square ?? "").split(",").map(Number);
  return [row, column];
}

/** Turns clickable squares into buttons. A grid is one stop for Tab, and the arrows move inside it. */
export function prepareSquares(within: ParentNode, focused = -1): void {
  const squares = all("[data-square]", within).filter((square) =>
    square.closest("[data-clickable]"),
  );
  for (const [i, square] of squares.entries()) {
    const [row, column] = placeOf(square);
    square.role = "button";
    square.tabIndex = i === Math.max(focused, 0) ? 0 : -1;
    square.ariaLabel =
      `${text("square", { row: row + 1, column: column + 1 })} ${square.textContent}`.trim();
  }
  squares[focused]?.focus({ preventScroll: true });
}

function moveAmongSquares(event: KeyboardEvent): void {
  const square = closest(event, "[data-clickable] [data-square]");
  const arrow = ARROWS[event.key];
  if (!square || !(arrow || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!arrow) {
    square.click();
    return;
  }
  const [row, column] = placeOf(square);
  const place = `${row + arrow[0]},${column + arrow[1]}`;
  const next = square.closest("table")?.querySelector<HTMLElement>(`[data-square="${place}"]`);
  if (!next) return;
  square.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
