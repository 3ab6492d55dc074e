// The names under which the offline copy keeps a site's files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cacheKey } from "../../site/web/work/site-copy";

const keyOf = (path: string) => cacheKey(new URL(path, "https://school.test/ai/"));

test("a folder is its index page, whatever the query and the anchor", () => {
  assert.equal(keyOf("deck/?q=1#top"), "https://school.test/ai/deck/index.html");
});

test("every way to escape a name gives one key", () => {
  assert.equal(keyOf("第 1 課/a&b.png"), keyOf("%e7%ac%ac%20%31%20課/a%26b.png"));
});

test("an escaped slash stays part of its name", () => {
  assert.notEqual(keyOf("a%2Fb.png"), keyOf("a/b.png"));
});
