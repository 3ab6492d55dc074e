// The queue that keeps the drawing pad's guesses up with the pen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { latestOnly } from "../../site/course/web/common/latest";

test("of the inputs that arrive during a call, only the last is worked on", async () => {
  const seen: number[] = [];
  const ask = latestOnly(async (input: number) => void seen.push(input));
  await Promise.all([ask(1), ask(2), ask(3)]);
  assert.deepEqual(seen, [1, 3]);
});

test("a failure reaches the caller, and blocks no later input", async () => {
  const seen: number[] = [];
  const ask = latestOnly(async (input: number) => {
    if (input === 1) throw new Error("no model");
    seen.push(input);
  });
  await assert.rejects(ask(1), /no model/);
  await ask(2);
  assert.deepEqual(seen, [2]);
});
