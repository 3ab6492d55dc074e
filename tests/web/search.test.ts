// What a query finds in a small site, in which order, and what a result shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../../site/web/search/engine";
import { excerpt, type Piece } from "../../site/web/search/excerpt";
import type { Section, Term } from "../../site/web/search/site-index";

function site(sections: Partial<Section>[], terms: Term[] = []): Engine {
  const blank = { heading: "", bold: "", text: "", code: "", weight: 1 };
  return new Engine({
    language: "en",
    pages: sections.map((_, i) => ({ address: `${i}/`, title: `Page ${i}` })),
    sections: sections.map((section, i) => ({ ...blank, page: i, anchor: `${i}`, ...section })),
    terms,
  });
}

const texts = (...all: string[]) => site(all.map((text) => ({ text })));
const results = (engine: Engine, query: string) => engine.search(query).results(0, 100);
const found = (engine: Engine, query: string) => results(engine, query).map((one) => +one.anchor);
const shown = (pieces: Piece[] = []) =>
  pieces.map(({ text, isMarked }) => (isMarked ? `[${text}]` : text)).join("");
const firstExcerpt = (engine: Engine, query: string) => shown(results(engine, query)[0]?.excerpt);

for (const [kind, query, text] of [
  ["a plural", "networks", "a [network]"],
  ["a singular", "policy", "two [policies]"],
  ["a Latin plural", "matrices", "a [matrix]"],
  ["a possessive", "Hebb's rule", "[Hebb’s rule]"],
  ["an American spelling", "optimization ", "[optimisation]"],
  ["a British spelling", "neighbours ", "a [neighbor]"],
  ["a missing accent", "naive", "[naïve] Bayes"],
  ["a missing letter", "anealing", "[annealing]"],
  ["an extra letter", "prunning", "[pruning]"],
  ["a wrong letter", "heuristoc", "[heuristic]"],
  ["two swapped letters", "entorpy", "[entropy]"],
  ["an unfinished last word", "kalman fil", "the [Kalman filter]"],
  ["a question", "What is the frontier?", "Here it is: a [frontier]"],
  ["a missing space", "tictactoe", "play [tic-tac-toe]"],
  ["an extra space", "over fitting", "[overfitting]"],
  ["full-width letters", "ＰＥＡＳ", "the [PEAS] list"],
  ["part of a Chinese phrase", "氏網", "貝[氏網]路"],
  ["one Chinese character", "熵", "交叉[熵]很大"],
  ["a Chinese question", "什麼是決策樹？", "這是一棵[決策樹]"],
  ["Latin letters inside Chinese", "softmax", "用[Softmax]算機率"],
  ["code", "f(x", "call [f(x])"],
  ["signs alone", "+=", "n [+=] 1"],
  ["a word after a letter that grows in lower case", "city", "İİİ [city]"],
] as const) {
  test(`search finds and marks ${kind}`, () => {
    const engine = texts(
      "Something else, and what it is. 其他的是什麼",
      text.replace(/[[\]]/g, ""),
    );
    assert.deepEqual(found(engine, query), [1]);
    assert.equal(firstExcerpt(engine, query), text);
  });
}

test("A* and C++ stay whole", () => {
  const engine = texts("a genetic algorithm 基因演算法 in C", "A* is optimal", "C++ is fast");
  for (const query of ["A*", "a* algorithm", "A*演算法"])
    assert.deepEqual(found(engine, query), [1]);
  assert.deepEqual(found(engine, "c++"), [2]);
});

test("a short word is not found inside another, and is not corrected", () => {
  const engine = texts("we train", "an aim", "AI", "DFS");
  assert.deepEqual(found(engine, "AI"), [2]);
  assert.deepEqual(found(engine, "BFS"), []);
});

test("a word that the site has is not taken for a typo", () => {
  assert.deepEqual(found(texts("a state", "a slate"), "state"), [0]);
});

test("a heading beats bold text, which beats prose, which beats code", () => {
  const engine = site([
    { code: "entropy" },
    { text: "entropy" },
    { text: "entropy", bold: "entropy" },
    { heading: "About entropy" },
  ]);
  assert.deepEqual(found(engine, "entropy"), [3, 2, 1, 0]);
});

test("a section of low weight, such as a quiz, comes after one that explains", () => {
  const engine = site([{ heading: "Quiz on regret", weight: 0.35 }, { text: "regret is regret" }]);
  assert.deepEqual(found(engine, "regret"), [1, 0]);
});

test("words side by side beat scattered words, which beat one of the words", () => {
  const engine = texts("a random tree", "a forest is not random", "a random forest");
  assert.deepEqual(found(engine, "random forest"), [2, 1, 0]);
});

test("a word that is nowhere is named, and the others are still found", () => {
  const answer = texts("particle physics").search("quantum physics");
  assert.deepEqual([answer.count, answer.missing], [1, ["quantum"]]);
});

const withGlossary = site(
  [
    { heading: "Breadth-first search again", text: "Breadth-first search, and a decent gradient." },
    { heading: "One layer at a time", text: "Take the oldest node." },
    { heading: "breadth-first search · BFS · 廣度優先搜尋", text: "Oldest first.", lesson: 1 },
    { heading: "Downhill", text: "深度優先搜尋不同" },
    { heading: "Descent" },
  ],
  [
    { names: ["breadth-first search", "BFS", "廣度優先搜尋"], lesson: 1 },
    { names: ["gradient descent"], lesson: 4 },
    { names: ["?"] },
  ],
);

test("each name of a term leads first to the section that the glossary links to", () => {
  for (const query of [
    "bfs",
    "what is BFS?",
    "breadth first sea",
    "廣度優先搜尋",
    "廣度憂先搜尋",
  ]) {
    assert.equal(found(withGlossary, query)[0], 1, query);
  }
  assert.equal(found(withGlossary, "gradient decent")[0], 4);
});

test("one name finds the others, and is not reported as missing", () => {
  const other = results(withGlossary, "BFS").find(({ anchor }) => anchor === "0");
  assert.equal(shown(other?.heading), "[Breadth-first search] again");
  assert.deepEqual(withGlossary.search("BFS").missing, []);
});

test("a linked section without the words shows the glossary's entry", () => {
  assert.match(firstExcerpt(withGlossary, "BFS"), /\[BFS\].* — Oldest first\.$/);
});

test("Chinese that the site has is not taken for a mistyped name", () => {
  assert.equal(found(withGlossary, "深度優先搜尋")[0], 3);
});

test("odd queries and an empty site give no results and no error", () => {
  for (const query of ["", "  ", "\\", "(?<", "\ud83d", "__proto__", "x".repeat(1e5), "ㄕㄣ"]) {
    assert.deepEqual(found(withGlossary, query), [], query);
    assert.deepEqual(found(site([]), query), []);
  }
});

test("an excerpt starts near its match, and splits no word or emoji", () => {
  const span = (start: number) => [{ start, end: start + 4, strength: 1 }];
  const words = `${"before ".repeat(50)}here${" after".repeat(50)}`;
  assert.match(shown(excerpt(words, span(350))), /^…(before )+\[here\]( after)+ …$/);
  const emoji = `${"🔥".repeat(50)}-here${"🔥".repeat(99)}`;
  assert.match(shown(excerpt(emoji, span(101))), /^…🔥+-\[here\]🔥+…$/u);
});
