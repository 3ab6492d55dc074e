// Which cell or quiz gets a student's saved work after the lesson has been rewritten.
import assert from "node:assert/strict";
import { test } from "node:test";
import { likeness, matchWork, type Place, siblingsOf } from "../../site/web/work/matching";
import type { Item } from "../../site/web/work/store";

const MEAN = "def mean(values):\n    return sum(values) / len(values)";
const GREETING = "name = input('Who is there? ')\nprint('Hello,', name)";

function cell(id: string, original: string): Place {
  return { id, kind: "cell", original };
}

function quiz(id: string, original: string): Place {
  return { id, kind: "quiz", original };
}

/** Makes the work that was saved in `place` when the lesson also held `others`. */
function savedIn(place: Place, ...others: Place[]): Item {
  const siblings = siblingsOf([place, ...others]);
  const common = { ...place, version: 1, lesson: "deck", time: 0, siblings };
  if (place.kind === "cell") return { ...common, kind: "cell", code: "mine" };
  return { ...common, kind: "quiz", chosen: ["yes"], isSubmitted: true };
}

function moves(items: Item[], places: Place[]): Record<string, string> {
  const matches = [...matchWork(items, places)];
  return Object.fromEntries(matches.map(([item, place]) => [item.id, place.id]));
}

test("work follows a cell that was edited, and not an unrelated one", () => {
  const work = savedIn(cell("cold", MEAN));
  const unrelated = cell("cother", GREETING);
  assert.deepEqual(moves([work], [unrelated, cell("cnew", `${MEAN}\nmean([1])`)]), {
    cold: "cnew",
  });
  assert.deepEqual(moves([work], [unrelated]), {});
});

test("work never moves to a cell that was there when it was saved", () => {
  const lookalike = cell("c2222222222", `${MEAN}\n`);
  assert.deepEqual(moves([savedIn(cell("c1111111111", MEAN), lookalike)], [lookalike]), {});
});

test("a new second copy of a cell is not taken for the first", () => {
  const first = cell("c2222222222", MEAN);
  const work = savedIn(cell("c1111111111", `${MEAN}\n`), first);
  assert.deepEqual(moves([work], [first, cell("c2222222222-2", MEAN)]), {
    c1111111111: "c2222222222-2",
  });
});

test("the closest work gets a cell, and the other work gets the next best", () => {
  const items = [savedIn(cell("cfar", `${MEAN}\nprint(1)`)), savedIn(cell("cnear", MEAN))];
  const best = cell("cbest", `${MEAN}\n`);
  assert.deepEqual(moves(items, [best]), { cnear: "cbest" });
  assert.deepEqual(moves(items, [cell("cnext", `${MEAN}\n${GREETING}`), best]), {
    cnear: "cbest",
    cfar: "cnext",
  });
});

test("code does not move to a quiz with the same text", () => {
  assert.deepEqual(moves([savedIn(cell("cold", MEAN))], [quiz("cnew", MEAN)]), {});
});

test("an answer survives a mended typo, but not a new question", () => {
  const before = "Which search finds the shortest path?";
  const after = "Which search uses the least memory?";
  const answer = savedIn(quiz("cold", before));
  assert.deepEqual(moves([answer], [quiz("cnew", before.replace("the", "a"))]), { cold: "cnew" });
  assert.deepEqual(moves([answer], [quiz("cnew", after)]), {});
  assert.deepEqual(moves([savedIn(cell("cold", before))], [cell("cnew", after)]), { cold: "cnew" });
});

test("the short ids are those that saved work already holds", () => {
  assert.equal(siblingsOf([cell("c0123456789", ""), cell("cabcdef0123-2", "")]), "012345 abcdef-2");
});

test("likeness runs from 0 to 1", () => {
  assert.equal(likeness(MEAN, MEAN), 1);
  assert.equal(likeness("xabc", "yabc"), 0.75);
  assert.equal(likeness("abc", "xyz"), 0);
  assert.equal(likeness("", ""), 0);
});
