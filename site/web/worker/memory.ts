// A cap on Python's memory, so that endless growth is a MemoryError and not a dead tab.
import { send } from "./channel";

const MOST_REFUSALS = 200;
const LIMIT_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

let size = 0;
let refusals = 0;

export function capMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > LIMIT_BYTES) {
      // Short of small pieces, Python asks again for each one, and crawls without ever failing.
      if (isMemoryFull() && ++refusals === MOST_REFUSALS)
        send({ type: "failure", text: "memory", isFatal: true });
      throw new RangeError("Python's memory is capped");
    }
    size = wanted;
    return grow.call(this, pages);
  };
}

/** Tells whether memory is nearly used up. After one oversized request, it is not. */
export function isMemoryFull(): boolean {
  return size > LIMIT_BYTES * 0.6;
}
