// Works out which part of a long page the reader is at.

const HEADER_HEIGHT = 48;
const UPPER_SHARE = 0.4; // A part that starts in this share of the window is the one being read.

const topOf = (part: Element) => part.getBoundingClientRect().top;

/** Returns the element that a fragment such as `#Try` names. */
export function targetOf(hash: string): HTMLElement | null {
  const id = hash.slice(1);
  try {
    return document.getElementById(decodeURIComponent(id));
  } catch {
    return document.getElementById(id); // A lone % is not an escape.
  }
}

/** Picks one of these parts, which are in the page's order, or none if all lie further down. */
export function partBeingRead(parts: HTMLElement[]): HTMLElement | undefined {
  const linked = linkedPartAtEnd(parts);
  if (linked) return linked;
  let passed: HTMLElement | undefined;
  for (const part of parts) {
    const top = topOf(part);
    if (top > innerHeight * UPPER_SHARE) break;
    if (top >= HEADER_HEIGHT) return part;
    passed = part;
  }
  return passed;
}

/** The last parts of a page cannot scroll to the top, so a link to one of them decides. */
function linkedPartAtEnd(parts: HTMLElement[]): HTMLElement | undefined {
  const target = targetOf(location.hash);
  if (!target || topOf(target) < 0 || topOf(target) > innerHeight) return undefined;
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  return isAtEnd ? parts.find((part) => part.contains(target)) : undefined;
}

/** Calls back in the next frame, and then at most once a frame while the reader moves. */
export function onReaderMove(moved: () => void): void {
  let isDue = false;
  const schedule = () => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      moved();
    });
  };
  for (const event of ["scroll", "resize", "hashchange"]) addEventListener(event, schedule);
  schedule();
}
