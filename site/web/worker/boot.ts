// Starts Pyodide. Every use of its private interface is in this file.
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import { canSuspend } from "../python/protocol";
import { send } from "./channel";
import { counted } from "./downloads";
import { capMemory } from "./memory";
import { type Guards, guardStack, type ToWasm } from "./stacks";
import { interruptBuffer } from "./stop";

declare const LOCK_INFO: Lockfile["info"];
interface Internals {
  _api: { on_fatal: () => void };
  _module: { HEAP32: Int32Array; __Py_emscripten_signal_clock: number };
}
interface EmscriptenSettings {
  preRun: ((module: { convertJsFunctionToWasm: ToWasm }) => void)[];
}

const PROGRESS_BYTES = 200_000;

/** Starts Pyodide. It calls `onDownloaded` once the network is free for other downloads. */
export async function boot(folder: string, onDownloaded: () => void): Promise<PyodideAPI> {
  capMemory();
  let bytes = 0;
  let reported = 0;
  const count = (more: number) => {
    bytes += more;
    if (bytes - reported < PROGRESS_BYTES) return;
    reported = bytes;
    send({ type: "progress", name: "Python", bytes });
  };
  // All three at once: Pyodide itself would compile only after its script has loaded.
  const wasm = fetch(`${folder}pyodide.asm.wasm`);
  const [script, module, library] = await Promise.all([
    import(`${folder}pyodide.asm.js`),
    wasm.then((response) => {
      counted(response.clone(), count)
        .body?.pipeTo(new WritableStream())
        .catch(() => {});
      return WebAssembly.compileStreaming(response);
    }),
    fetch(`${folder}start.pack`).then((response) => counted(response, count).arrayBuffer()),
  ]);
  onDownloaded();
  let guards: Guards;
  const instantiate = async (imports?: WebAssembly.Imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    guards = instance.exports as unknown as Guards;
    return { module, instance };
  };
  const createPyodideModule = (settings: unknown) => {
    // Before Python starts. Later, WebKit would first finish optimising it, which takes 0.8 s.
    (settings as EmscriptenSettings).preRun.push(({ convertJsFunctionToWasm }) =>
      guardStack(guards, convertJsFunctionToWasm),
    );
    return script.default(settings);
  };
  const pyodide = await withDownloaded(instantiate, library, () =>
    loadPyodide({
      indexURL: folder,
      lockFileContents: { info: LOCK_INFO, packages: {} },
      createPyodideModule,
    }),
  );
  const internals = pyodide as unknown as Internals;
  const { _module: memory } = internals;
  const lookAgainIn = (steps: number) => {
    memory.HEAP32[memory.__Py_emscripten_signal_clock / 4] = steps;
  };
  pyodide.setInterruptBuffer(interruptBuffer(lookAgainIn));
  if (!canSuspend) pyodide.pyimport("bowdrill.kernel.deep_cache").install();
  // After a crash the running call never settles: only this hook reports it.
  internals._api.on_fatal = () => send({ type: "failure", text: "crashed", isFatal: true });
  return pyodide;
}

/** Answers Pyodide's two requests with what is downloaded. It would wait for ever if one failed. */
async function withDownloaded<Result>(
  instantiate: (
    imports?: WebAssembly.Imports,
  ) => Promise<WebAssembly.WebAssemblyInstantiatedSource>,
  library: ArrayBuffer,
  work: () => Promise<Result>,
): Promise<Result> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  // Not a real Response, which would copy the library.
  globalThis.fetch = async () => ({ ok: true, arrayBuffer: async () => library }) as Response;
  WebAssembly.instantiateStreaming = (_, imports) => instantiate(imports);
  try {
    return await work();
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
