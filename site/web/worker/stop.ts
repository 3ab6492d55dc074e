// Stop without shared memory, which needs headers that static hosts do not send:
// the page revokes a blob's address, and the worker notices that it no longer loads.

const POLL_MS = 250;
const FEWEST_STEPS = 10;
const MOST_STEPS = 400;
const SIGINT = 2;
const SIGALRM = 14;

let stopUrl = "";
let isRevoked = false;
let nextPoll = 0;
let tick = 0;

/** Starts watching a call's address. With `ticks`, each poll also signals Python to time a cell. */
export function watch(url: string, ticks = false): void {
  tick = ticks ? SIGALRM : 0;
  stopUrl = url;
  isRevoked = false;
  nextPoll = Date.now() + POLL_MS;
}

/** Tells whether Stop was pressed. Once true, it stays true for the rest of the call. */
export function isStopped(): boolean {
  if (!stopUrl || Date.now() < nextPoll) return isRevoked;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", stopUrl, false);
    request.send();
    isRevoked = request.status !== 200;
  } catch {
    isRevoked = true;
  }
  nextPoll = Date.now() + POLL_MS;
  return isRevoked;
}

/** Stands in for Pyodide's interrupt buffer, which Python reads after every 50 steps. */
export function interruptBuffer(lookAgainIn: (steps: number) => void): Int32Array {
  let steps = FEWEST_STEPS;
  let lastLook = 0;
  const buffer = {
    get 0(): number {
      // Each look costs, so a tight loop gets fewer. One slow step brings them back.
      const now = Date.now();
      steps = now - lastLook <= 1 ? Math.min(steps + FEWEST_STEPS, MOST_STEPS) : FEWEST_STEPS;
      lastLook = now;
      lookAgainIn(steps);
      if (now < nextPoll) return 0;
      return isStopped() ? SIGINT : tick;
    },
    set 0(_: number) {},
  };
  return buffer as unknown as Int32Array;
}
