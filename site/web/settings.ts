// What the build tells the page (bowdrill/views/settings.py).

/** The worker passes these on whole, as bowdrill.kernel.core.Cell. */
export interface CellSettings {
  id: string;
  number: number;
  source: string;
  first_line: number;
  checks: string;
}

export interface LockEntry {
  name: string;
  file_name: string;
  sha256: string;
  install_dir: string;
}

export interface Settings {
  root: string;
  lesson: string;
  notebook: string;
  notebookData: string;
  language: string;
  text: Record<string, string>;
  /** The folder of each part of the runtime. */
  folders: Record<string, string>;
  /** The names of the kinds of drawing. */
  drawings: string[];
  cells: CellSettings[];
  /** A hash of each cell's stored output. */
  digests: Record<string, number | null>;
  standIn: string;
  chartStyle: object;
  modules: Record<string, string>;
  files: Record<string, string>;
  preload: string[];
  packages: Record<string, LockEntry>;
  packageIndex: string;
  hasOwnIndex: boolean;
  reveal?: Record<string, unknown>;
  revealPhrases?: Record<string, string>;
}

export const settings: Settings = JSON.parse(
  document.querySelector("script[data-bowdrill]")?.textContent ?? "",
);

export const root = new URL(settings.root, location.href);

export function assetUrl(part: string, name: string): string {
  return new URL(`${settings.folders[part]}${name}`, root).href;
}

export function text(key: string, gaps: Record<string, string | number> = {}): string {
  return (settings.text[key] ?? key).replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));
}
