// Cuts a text into the marked and unmarked pieces that a result shows.
import type { Span } from "./corpus";

export interface Piece {
  text: string;
  isMarked: boolean;
}

const LEAD = 30; // Characters before the match that an excerpt is built around.
const LENGTH = 150;
const LONGEST_WORD = 15;

/** Marks the spans, which may overlap, in the text from `from` up to `to`. */
export function marked(text: string, spans: Span[], from = 0, to = text.length): Piece[] {
  const pieces: Piece[] = [];
  let done = from;
  const addUpTo = (limit: number, isMarked: boolean) => {
    const end = Math.min(limit, to);
    if (end <= done) return;
    const last = pieces.at(-1);
    if (last?.isMarked === isMarked) last.text += text.slice(done, end);
    else pieces.push({ text: text.slice(done, end), isMarked });
    done = end;
  };
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    addUpTo(start, false);
    addUpTo(end, true);
  }
  addUpTo(to, false);
  return pieces;
}

/** Returns the part of a text around its longest match, or else its start. */
export function excerpt(text: string, spans: Span[]): Piece[] {
  const worth = ({ start, end, strength }: Span) => (end - start) * strength;
  const [best] = [...spans].sort((a, b) => worth(b) - worth(a) || a.start - b.start);
  const from = breakBefore(text, (best?.start ?? 0) - LEAD);
  const to = breakBefore(text, from + LENGTH);
  const pieces = marked(text, spans, from, to);
  if (from > 0) pieces.unshift({ text: "…", isMarked: false });
  if (to < text.length) pieces.push({ text: "…", isMarked: false });
  return pieces;
}

/** Moves a position back so that it splits neither a word nor an emoji. */
function breakBefore(text: string, position: number): number {
  if (position <= LONGEST_WORD) return 0;
  if (position >= text.length) return text.length;
  const space = text.lastIndexOf(" ", position);
  if (space >= position - LONGEST_WORD) return space + 1;
  return /[\udc00-\udfff]/.test(text.charAt(position)) ? position - 1 : position;
}
