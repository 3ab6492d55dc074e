// Drives a lesson's page from inside it, for browsers that Playwright cannot drive.
async function until(holds, what) {
  for (let waited = 0; !holds(); waited += 50) {
    if (waited > 90_000) throw new Error(`timed out waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

async function check() {
  const [chains, recursion, numpy, loop, counted, sleep, ask, swallow] =
    document.querySelectorAll("[data-cell]");
  const shown = (cell) => cell.querySelector("[data-output]").textContent.trim();
  const press = (cell, action) => cell.querySelector(`[data-action=${action}]`).click();
  const ends = async (cell) => {
    await until(() => /done|error|stopped/.test(cell.dataset.state), cell.textContent);
    return `${cell.dataset.state}: ${shown(cell)}${cell.querySelector(".bd-notice[data-topic=run]") ? " (notice)" : ""}`;
  };
  const run = (cell) => press(cell, "run") ?? ends(cell);
  const interrupt = async (cell, isUnderWay) => {
    press(cell, "run");
    await until(isUnderWay, cell.textContent);
    press(cell, "stop");
    return ends(cell);
  };
  const results = { numpy: await run(numpy), chart: Boolean(numpy.querySelector("svg path")) };
  results.loop = await interrupt(loop, () => shown(loop));
  results.counted = await run(counted);
  results.sleep = await interrupt(sleep, () => shown(sleep));
  results.cancelled = await interrupt(ask, () => ask.querySelector("input"));
  press(ask, "run");
  await until(() => ask.querySelector("input"), "the input box");
  ask.querySelector("input").value = "小火";
  ask.querySelector("form").requestSubmit();
  results.answered = await ends(ask);
  results.replaced = await interrupt(swallow, () => shown(swallow));
  results.again = await run(numpy);
  results.chains = await run(chains);
  results.recursion = await run(recursion);
  return results;
}

addEventListener("load", async () => {
  const results = await check().catch((error) => ({
    error: error.message,
    page: document.body.textContent,
  }));
  await fetch("/results", { method: "POST", body: JSON.stringify(results) });
});
