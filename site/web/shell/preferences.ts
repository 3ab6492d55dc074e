// The choices that hold for a whole site: light or dark, and the edition.
// Pages that are no lesson have them too, so this does not go through work/store.ts. The keys are
// those of `store.preference`.
import { closest } from "../dom";

type Name = "scheme" | "edition";

export class Preferences {
  constructor(private readonly root: URL) {}

  /** Returns those of the site whose root the running script's `data-root` names. */
  static ofThisScript(): Preferences {
    return new Preferences(new URL(document.currentScript?.dataset.root ?? ".", location.href));
  }

  get(name: Name): string | null {
    try {
      return localStorage.getItem(this.key(name));
    } catch {
      return null;
    }
  }

  set(name: Name, value: string): void {
    try {
      localStorage.setItem(this.key(name), value);
    } catch {} // Where storage is blocked, the choice lasts as long as the page.
  }

  private key(name: Name): string {
    return `bowdrill:${this.root.pathname}:${name}`;
  }
}

/** Notes each change of language, so that the site's root can lead to the same one next time. */
export function rememberChosenEdition(preferences: Preferences): void {
  document.addEventListener("click", (event) => {
    const link = closest(event, ".bd-toolbar a[lang]");
    if (link) preferences.set("edition", link.lang);
  });
}
