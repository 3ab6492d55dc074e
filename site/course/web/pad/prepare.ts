/** Turns strokes into a picture like MNIST's: fitted into 20 × 20, centred by mass in 28 × 28. */

import { PIXELS, type Pixels, SIDE } from "../common/digits";

/** A place on the pad, from (0, 0) at the top left to (1, 1) at the bottom right. */
export type Spot = { x: number; y: number };
export type Stroke = Spot[];

const BOX = 20;
/** Strokes are drawn afresh at MNIST's usual thickness, so the size they had does not matter. */
const PEN = 2.5;
/** A drawing smaller than this share of the pad is taken for a dot, and is not enlarged to fit. */
const SMALLEST_DIGIT = 0.04;

export function prepare(strokes: Stroke[]): Pixels {
  const fitted = fit(strokes);
  const mass = centreOfMass(draw(fitted));
  // MNIST's digits were moved by whole pixels, to put the centre of mass at row and column 14.
  const dx = Math.round(SIDE / 2 - mass.x);
  const dy = Math.round(SIDE / 2 - mass.y);
  return draw(fitted.map((stroke) => stroke.map(({ x, y }) => ({ x: x + dx, y: y + dy }))));
}

function fit(strokes: Stroke[]): Stroke[] {
  const spots = strokes.flat();
  const across = extent(spots.map(({ x }) => x));
  const down = extent(spots.map(({ y }) => y));
  const scale = (BOX - PEN) / Math.max(across.size, down.size, SMALLEST_DIGIT);
  const middle = (SIDE - 1) / 2;
  return strokes.map((stroke) =>
    stroke.map(({ x, y }) => ({
      x: middle + (x - across.middle) * scale,
      y: middle + (y - down.middle) * scale,
    })),
  );
}

function extent(values: number[]): { size: number; middle: number } {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  return { size: high - low, middle: (low + high) / 2 };
}

/** Draws the strokes without a canvas, to which some browsers add noise against fingerprinting. */
function draw(strokes: Stroke[]): Pixels {
  const pixels = new Uint8Array(PIXELS);
  for (const stroke of strokes) {
    for (const [index, to] of stroke.entries()) drawLine(pixels, stroke[index - 1] ?? to, to);
  }
  return pixels;
}

function drawLine(pixels: Pixels, from: Spot, to: Spot): void {
  const reach = PEN / 2 + 0.5;
  const first = (a: number, b: number) => Math.max(0, Math.ceil(Math.min(a, b) - reach));
  const last = (a: number, b: number) => Math.min(SIDE - 1, Math.max(a, b) + reach);
  for (let y = first(from.y, to.y); y <= last(from.y, to.y); y++) {
    for (let x = first(from.x, to.x); x <= last(from.x, to.x); x++) {
      const ink = Math.round(255 * Math.min(1, reach - distance({ x, y }, from, to)));
      pixels[y * SIDE + x] = Math.max(pixels[y * SIDE + x] ?? 0, ink);
    }
  }
}

function distance({ x, y }: Spot, from: Spot, to: Spot): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const lengthSquared = dx * dx + dy * dy;
  if (lengthSquared === 0) return Math.hypot(x - from.x, y - from.y);
  const along = ((x - from.x) * dx + (y - from.y) * dy) / lengthSquared;
  const nearest = Math.max(0, Math.min(1, along));
  return Math.hypot(x - from.x - nearest * dx, y - from.y - nearest * dy);
}

function centreOfMass(pixels: Pixels): Spot {
  let [x, y, mass] = [0, 0, 0];
  for (const [index, ink] of pixels.entries()) {
    x += ink * (index % SIDE);
    y += ink * Math.floor(index / SIDE);
    mass += ink;
  }
  return { x: x / mass, y: y / mass };
}
