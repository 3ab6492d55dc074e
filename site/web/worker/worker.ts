// The worker: relays between the page and bowdrill.kernel.browser.
import type { PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { type Call, canSuspend, type Start, type ToWorker } from "../python/protocol";
import { boot } from "./boot";
import { Refusal, send } from "./channel";
import { writeChunkFiles } from "./chunk-files";
import { downloadBlocking } from "./downloads";
import { isMemoryFull } from "./memory";
import { isStopped, watch } from "./stop";
import { type Installer, Supplies } from "./supplies";

declare const CHUNKS: Record<string, string>;

/** The parts of bowdrill.kernel.browser.Server that are called directly, and not through `handle`. */
interface Server extends Pick<Installer, "write_file"> {
  installer: Pick<Installer, "install_package">;
  handle: PyCallable;
}

let serve: (call: Call) => Promise<{ outOfMemory?: boolean } | null>;
let takeAnswer: (text: string | null) => void = () => {};

/** Makes the object through which Python reaches the page and the network. */
function host({ settings, inputUrl }: Start, supplies: Supplies, pyodide: PyodideAPI) {
  return {
    writeChunk: (zip: Uint8Array) => writeChunkFiles(pyodide, zip),
    isStopped,
    pause: (seconds: number) => new Promise((resolve) => setTimeout(resolve, seconds * 1000)),
    clear: () => send({ type: "clear" }),
    print: (name: string, text: string) => send({ type: "print", name, text }),
    show: (html: string, line: number) => send({ type: "show", html, line }),
    readLine(prompt: string) {
      send({ type: "ask", prompt });
      return new Promise((resolve) => {
        takeAnswer = resolve;
      });
    },
    /** Without JSPI, the worker waits in a request that the service worker holds open. */
    readLineBlocking(prompt: string) {
      const ask = (ticket: string) => {
        const body = downloadBlocking(`${inputUrl}?${ticket}`);
        return body && JSON.parse(new TextDecoder().decode(body));
      };
      if (!isSecureContext || !ask("")) {
        send({ type: "print", name: "stderr", text: `${settings.text.noInput}\n` });
        return null;
      }
      const ticket = crypto.randomUUID();
      send({ type: "ask", prompt, ticket });
      for (;;) {
        const reply = ask(ticket);
        if (!reply || "text" in reply || isStopped()) return reply?.text;
      }
    },
    downloadBlocking: (chunk: string) =>
      downloadBlocking(supplies.chunkUrl(chunk)) ??
      settings.text.packageFailed?.replace("{name}", chunk).replace("{host}", location.host),
  };
}

async function start(message: Start): Promise<void> {
  const { settings } = message;
  const supplies = new Supplies(message);
  const pyodide = await boot(message.pythonUrl, () =>
    supplies.prefetch().then(() => send({ type: "prefetched" })),
  );
  const forPython = {
    labels: settings.text,
    language: settings.language,
    cells: settings.cells,
    chunks: CHUNKS,
  };
  const server: Server = pyodide
    .pyimport("bowdrill.kernel.browser")
    .Server(host(message, supplies, pyodide), JSON.stringify(forPython));
  for (const [name, source] of Object.entries(settings.modules)) server.write_file(name, source);
  const { handle, installer, write_file } = server;
  const { install_package } = installer;
  const ask = (method: string, request: object) =>
    JSON.parse(handle(method, JSON.stringify(request)));
  const install_chunk = (name: string, zip: Uint8Array) => {
    writeChunkFiles(pyodide, zip);
    ask("note_chunk", { name });
  };
  const python = { ask, install_chunk, install_package, write_file };

  serve = async ({ method, request, code, stopUrl }) => {
    watch(stopUrl, method === "run_earlier");
    for (const source of code) await supplies.provideFor(source, python);
    if (!canSuspend) return ask(method, request);
    return JSON.parse(await handle.callPromising(method, JSON.stringify(request)));
  };
}

async function call(message: Call): Promise<void> {
  try {
    const value = await serve(message);
    if (value?.outOfMemory && isMemoryFull())
      send({ type: "failure", text: "memory", isFatal: true });
    else send({ type: "result", value });
  } catch (error) {
    const text = isMemoryFull() ? "memory" : "crashed";
    if (error instanceof Refusal)
      send({ type: "failure", text: error.text, gaps: error.gaps, isFatal: false });
    else {
      console.warn(error);
      send({ type: "failure", text, isFatal: true });
    }
  } finally {
    watch("");
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "answer") takeAnswer(data.text);
  else if (data.type === "call") void call(data);
  else {
    send({ type: "alive" });
    start(data).then(
      () => send({ type: "result", value: null }),
      (error) => {
        console.warn(error);
        send({ type: "failure", text: "loadFailed", isFatal: true });
      },
    );
  }
};
