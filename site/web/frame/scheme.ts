// Applies light or dark before the page is painted. The slides share the reader's choice.
import { all, element, one } from "../dom";
import { Preferences } from "../shell/preferences";

const preferences = Preferences.ofThisScript();
const button = one("[data-scheme-switch]");
const palettes = all("[data-scheme]", button);
const browserBar = document.head.appendChild(element("meta", { name: "theme-color" }));

const nameOf = (palette: HTMLElement) => (palette.dataset.scheme === "slate" ? "dark" : "light");

function suitsSystem({ dataset: { media } }: HTMLElement): boolean {
  return Boolean(media && matchMedia(media).matches);
}

function apply(chosen: string | null): void {
  const current =
    palettes.find((palette) => nameOf(palette) === chosen) ??
    palettes.find(suitsSystem) ??
    palettes[0];
  if (!current) return;
  const { scheme, primary, accent, label = "" } = current.dataset;
  Object.assign(document.body.dataset, {
    mdColorScheme: scheme,
    mdColorPrimary: primary,
    mdColorAccent: accent,
  });
  for (const palette of palettes) palette.hidden = palette !== current;
  button.title = label;
  button.ariaLabel = label;
  requestAnimationFrame(() => {
    browserBar.content = getComputedStyle(one(".md-header")).backgroundColor;
  });
}

const applySaved = () => apply(preferences.get("scheme"));

button.onclick = () => {
  const other = document.body.dataset.mdColorScheme === "slate" ? "light" : "dark";
  preferences.set("scheme", other);
  apply(other);
};
button.hidden = false;
applySaved();
addEventListener("storage", applySaved);
addEventListener("pageshow", ({ persisted }) => persisted && applySaved());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applySaved);
