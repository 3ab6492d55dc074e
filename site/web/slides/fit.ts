// Sizes a slide's content to the slide, through --bd-fit.
import type { RevealApi } from "reveal.js";
import { all } from "../dom";
import { hasTwoSchemes as isOwnTheme } from "./presenting";

const SMALLEST = 0.55;
const COMFORTABLE = 0.8;
const LARGEST = 1.25;
const STEP = 0.05;
const ROOM_TO_ANSWER = 130; // Pixels for an explanation, or for a widget's taller frames.
const ROOM_TO_WORK = 260; // Pixels for an exercise's new lines, verdict and hints.
const MARGIN = 70;
const MOST_SPACE_UNDER_TITLE = 48;

const isTooWide = (box: HTMLElement) => box.scrollWidth > box.clientWidth + 2;
const spills = (box: HTMLElement) => box.scrollHeight > box.clientHeight + 1 || isTooWide(box);

/** How many times too large the content is. A slide that is not full has no fixed height. */
function excess(slide: HTMLElement): number {
  const height = Number.parseFloat(getComputedStyle(slide).maxHeight);
  const boxes = [slide, ...all(".katex-display", slide)].filter(isTooWide);
  return Math.max(
    (slide.scrollHeight - 1) / height,
    ...boxes.map((box) => box.scrollWidth / box.clientWidth),
  );
}

export function noteSlideHeight(deck: RevealApi): void {
  const { height } = deck.getComputedSlideSize();
  deck.getSlidesElement()?.style.setProperty("--bd-slide-height", `${height}px`);
}

function resize(slide: HTMLElement, scale: number): void {
  slide.style.setProperty("--bd-fit", scale.toFixed(2));
}

function shrinkToFit(slide: HTMLElement, least: number): void {
  let scale = Number(slide.style.getPropertyValue("--bd-fit"));
  for (scale -= STEP; excess(slide) > 1 && scale > least - STEP / 2; scale -= STEP)
    resize(slide, scale);
}

/** For an explanation or a solution that opens, or a widget's taller frame. */
export function makeRoom(slide: HTMLElement): void {
  if (!slide.matches(":has(.bd-quiz, .bd-widget, .bd-hint[open]):not(:has(.cm-focused))")) return;
  if (excess(slide) > 1) slide.style.removeProperty("--bd-space");
  shrinkToFit(slide, COMFORTABLE);
  if (excess(slide) > 1 && !slide.dataset.crowded) {
    slide.dataset.crowded = "true"; // An editor then gives way to its solution.
    resize(slide, 1);
  }
  shrinkToFit(slide, SMALLEST);
}

export function fit(slide: HTMLElement, isOnPaper = false): void {
  // Code that shrank as its output grew would move under the student's cursor.
  if (
    slide.dataset.fitted &&
    slide.querySelector("[data-cell]:not([data-state=idle]), .cm-focused")
  )
    return;
  slide.dataset.fitted = "true";
  slide.style.removeProperty("--bd-space");
  resize(slide, 1);
  if (isOwnTheme && excess(slide) <= 1) grow(slide);
  // Slides written for HackMD often overflow. They shrink, and what still does not fit scrolls.
  shrinkToFit(slide, SMALLEST);
  if (excess(slide) > 1) slide.tabIndex = 0; // So that the keyboard can scroll it.
  // Paper does not scroll, and zoom also shrinks what is sized in pixels.
  for (let zoom = 0.9; isOnPaper && excess(slide) > 1 && zoom > 0.05; zoom *= 0.9) {
    for (const part of all(":scope > *", slide)) part.style.zoom = String(zoom);
  }
}

function roomToKeep(slide: HTMLElement): number {
  if (slide.querySelector("[data-exercise]")) return ROOM_TO_WORK;
  return slide.querySelector(".bd-quiz, .bd-widget") ? ROOM_TO_ANSWER : MARGIN;
}

/** Spare room makes the content larger, for the back row. */
function grow(slide: HTMLElement): void {
  const last = all(":scope > :not(aside)", slide).at(-1);
  if (!last || slide.matches(".title, .section, :has(.bd-plugin)")) return;
  const bottom = slide.clientHeight - roomToKeep(slide);
  const room = () => bottom - last.offsetTop - last.offsetHeight;
  const boxes = [slide, ...all(".bd-output, .bd-listing, .cm-scroller", slide)];
  const formulas = all(".katex-display", slide);
  const results = all(".bd-result, .bd-code, :scope > table", slide);
  const heights = results.map((result) => result.offsetHeight);
  for (let scale = LARGEST; scale > 1 - STEP / 2; scale -= STEP) {
    resize(slide, scale);
    // A part that grows faster than the rest has begun to wrap; slower, to be squeezed.
    const isInProportion = results.every(
      (result, i) => Math.abs(result.offsetHeight - (heights[i] ?? 0) * scale) < 14,
    );
    if (room() >= 0 && isInProportion && !formulas.some(isTooWide) && !boxes.some(spills)) break;
  }
  slide.style.setProperty(
    "--bd-space",
    `${Math.max(Math.min(room() / 3, MOST_SPACE_UNDER_TITLE), 0)}px`,
  );
}
