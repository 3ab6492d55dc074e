import { DIGITS_PER_FILE, type Digit, fetchDigits } from "../common/digits";

const files: Digit[][] = [];

/** Returns the first `count` training digits, and fetches only the files that are still missing. */
export async function trainingDigits(
  root: string,
  count: number,
  report: (share: number) => void,
): Promise<Digit[]> {
  const needed = Math.ceil(count / DIGITS_PER_FILE);
  while (files.length < needed) {
    report(files.length / needed);
    files.push(await fetchDigits(root, `train-${files.length}`));
  }
  return files.flat().slice(0, count);
}
