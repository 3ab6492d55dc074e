// Starts the deck.
import Reveal from "reveal.js";
import { takeShared } from "./cells/share";
import { all, one } from "./dom";
import { Lesson } from "./lesson";
import { load } from "./libraries/load";
import { root, settings, text } from "./settings";
import { loadPictures } from "./shell/media";
import { type Command, connectMenu } from "./shell/menu";
import { Preferences, rememberChosenEdition } from "./shell/preferences";
import { fit, makeRoom, noteSlideHeight } from "./slides/fit";
import { showHighlights } from "./slides/highlights";
import { isCopy, mirrorAudience } from "./slides/mirror";
import { translateReveal } from "./slides/phrases";
import { applyScheme, hasTwoSchemes, showQrCode, toggleScheme } from "./slides/presenting";
import { isPrinting, prepareForPrint } from "./slides/print";
import { keepSlidesTurning } from "./slides/turning";
import { store } from "./work/store";

const content = one(".reveal .slides");
const shared = takeShared();
applyScheme();
store.watch(applyScheme);
rememberChosenEdition(new Preferences(root));

const deck = new Reveal(one(".reveal"), {
  width: 1280,
  height: 720,
  hash: true,
  slideNumber: "c/t",
  transition: "none",
  maxScale: 8,
  controlsTutorial: false,
  scrollActivationWidth: 0, // Phones have the reading page.
  pdfSeparateFragments: false,
  pdfMaxPagesPerSlide: 1,
  ...(hasTwoSchemes ? { center: false, margin: 0 } : { margin: 0.1 }),
  ...settings.reveal,
  ...(matchMedia("(prefers-reduced-motion)").matches
    ? { transition: "none", backgroundTransition: "none" }
    : {}),
});

// The speaker view, and anyone used to Reveal.js, expects the deck under this name.
Object.assign(window, { Reveal: deck });

const lesson = new Lesson(content, (target) => {
  const slide = target.closest("section");
  if (!slide) return;
  const { h, v } = deck.getIndices(slide);
  deck.slide(h, v, Number.MAX_SAFE_INTEGER);
});

function layOut(): void {
  const slide = deck.getCurrentSlide();
  if (!slide || isPrinting) return;
  noteSlideHeight(deck);
  showHighlights(slide);
  fit(slide);
  centre();
}

/** Centres the slides again. The scroll view does that in CSS, and its layout changes the slide. */
function centre(): void {
  if (deck.getConfig().center && !deck.isScrollView()) deck.layout();
}

function onSlide(): void {
  const { h, v = 0 } = deck.getIndices();
  for (const link of all<HTMLAnchorElement>(".bd-toolbar [data-view]")) {
    link.hash = link.dataset.view === "page" ? `slide-${h}-${v}` : `/${h}/${v}`;
  }
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && content.contains(focused)) focused.blur();
  const slides = deck.getSlides();
  const index = slides.indexOf(deck.getCurrentSlide());
  for (const next of slides.slice(index, index + 4)) loadPictures(next);
  lesson.expect(deck.getCurrentSlide());
  layOut();
}

async function addSpeakerView(): Promise<() => void> {
  const plugin = (await load("speaker"))();
  deck.registerPlugin(plugin as never);
  return () => plugin.open();
}

function addCommands(lull: Promise<void>): void {
  const speakerView = lull.then(addSpeakerView).catch(() => () => {});
  const commands: [key: string, ...Command][] = [
    ["", "speaker", async () => (await speakerView)()],
    ["", "overview", () => deck.toggleOverview()],
    ["Q", "qr", showQrCode],
  ];
  if (hasTwoSchemes) commands.push(["D", "scheme", toggleScheme]);
  for (const [key, label, run] of commands) {
    if (key) deck.addKeyBinding({ keyCode: key.charCodeAt(0), key, description: text(label) }, run);
  }
  connectMenu(
    lesson,
    commands.map(([, ...command]) => command),
  );
}

deck.on("slidechanged", onSlide);
for (const event of ["fragmentshown", "fragmenthidden"])
  deck.on(event, () => showHighlights(deck.getCurrentSlide()));
prepareForPrint(deck, lesson.drawn);
keepSlidesTurning(deck, content);
for (const event of ["load", "error"])
  content.addEventListener(event, () => requestAnimationFrame(layOut), true);
// This comes before Reveal.js's listener, which would take shared code for a slide's name.
addEventListener("hashchange", () => lesson.offer(takeShared()));
document.fonts.addEventListener("loadingdone", layOut);
const growth = new ResizeObserver(() =>
  requestAnimationFrame(() => {
    const slide = deck.getCurrentSlide();
    if (slide) makeRoom(slide);
    centre(); // A centred slide moves up as its output grows.
  }),
);
for (const part of isPrinting ? [] : all("[data-cell], [data-quiz]")) growth.observe(part);

void deck.initialize().then(() => {
  if (isPrinting) return;
  onSlide();
  void lesson.drawn.then(layOut);
  lesson.offer(shared);
  translateReveal();
  if (isCopy) mirrorAudience();
  // A task after the next frame, so that the first slide is on screen.
  const start = () => {
    addCommands(lesson.startInBackground(!isCopy));
  };
  if (document.hidden) start();
  else requestAnimationFrame(() => setTimeout(start));
});
