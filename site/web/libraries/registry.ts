// Each heavy library is a script of its own that puts itself here once loaded.
import type { createEditor } from "./editor";

/** What a script in drawings/ provides. It runs in the browser, and in V8 at build time. */
export interface Drawer {
  /** Finishes loading, if that takes more than running the script. */
  ready?(): Promise<unknown>;
  draw(source: string): Promise<string>;
  /** Draws a form that suits a phone. */
  drawNarrow?(source: string): Promise<string>;
  /** Its SVG is safe already, and needs styles that our sanitiser would remove. */
  sanitisesItself?: boolean;
}

export interface Libraries {
  editor: typeof createEditor;
  purify: (html: string) => DocumentFragment;
  qr: (address: string) => string;
  speaker: () => { id: string; open(): void };
}

const shared = globalThis as {
  bowdrillLibraries?: Partial<Libraries>;
  bowdrillDrawers?: Record<string, Drawer>;
};
shared.bowdrillLibraries ??= {};
shared.bowdrillDrawers ??= {};
export const libraries = shared.bowdrillLibraries;
export const drawers = shared.bowdrillDrawers;
