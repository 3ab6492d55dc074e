// Finds room on the engine's stack for the guards in Pyodide's binary (runtime/stack_guards.wat).
// They ask when deep recursion has used what it was given. If there is none, Python raises
// RecursionError.
import { canSuspend } from "../python/protocol";

export interface Guards {
  start_guarding(room: number, step: number, goOn: object, wait: object | null): void;
  call_with_room(...call: number[]): number;
  fill_stack(levels: number): bigint;
}
interface Jspi {
  promising(run: Guards["call_with_room"]): (...call: number[]) => Promise<number>;
  Suspending: new (wait: () => Promise<number>) => object;
}
/** Emscripten's: makes a function that WebAssembly can hold. A signature has its result first. */
export type ToWasm = (target: object, signature: string) => object;

const GO_ON_SIGNATURE = "iiiiiiiiii";
// The guards only estimate, so each size leaves a margin. A new stack has about 1 MB, and a
// worker's own as little as 500 KB.
const NEW_STACK_BYTES = 320_000;
const OWN_STACK_BYTES = 200_000;
const STEP_BYTES = 24_000;
const PROBE_BYTES = 96_000;
const BYTES_PER_LEVEL = 128;

export const guardStack = canSuspend ? growByNewStacks : growWithinOwnStack;

/** Goes on in new stacks. With JSPI, each call of a promising function gets a stack of its own. */
function growByNewStacks(guards: Guards, toWasm: ToWasm): void {
  const { promising, Suspending } = WebAssembly as unknown as Jspi;
  const callOnNewStack = promising(guards.call_with_room);
  let latest: Promise<number>;
  const goOn = (...call: number[]) => {
    latest = callOnNewStack(...call);
    return true;
  };
  const wait = toWasm(new Suspending(() => latest), "i");
  guards.start_guarding(NEW_STACK_BYTES, NEW_STACK_BYTES, toWasm(goOn, GO_ON_SIGNATURE), wait);
}

/** Goes on while a trial shows that another step fits. No engine says how much stack is left. */
function growWithinOwnStack(guards: Guards, toWasm: ToWasm): void {
  const goOn = (...call: number[]) => {
    try {
      guards.fill_stack(PROBE_BYTES / BYTES_PER_LEVEL);
    } catch {
      return false;
    }
    guards.call_with_room(...call);
    return true;
  };
  guards.start_guarding(OWN_STACK_BYTES, STEP_BYTES, toWasm(goOn, GO_ON_SIGNATURE), null);
}
