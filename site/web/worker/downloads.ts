import { Refusal, send } from "./channel";
import { isStopped } from "./stop";

const PROGRESS_MS = 200;
const STALL_MS = 30_000;

/** Returns the body, unpacked if it is a chunk of Python, and tells `count` each piece's size. */
export function counted(response: Response, count: (bytes: number) => void): Response {
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(piece, next) {
      count(piece.length);
      next.enqueue(piece);
    },
  });
  const body = response.body.pipeThrough(counter);
  const isChunk = /\/python-\w+\/[^/]+\.pack$/.test(response.url);
  return new Response(isChunk ? body.pipeThrough(new DecompressionStream("gzip")) : body);
}

/** Downloads one file. It can start long before a cell waits for it. */
export class Download {
  private bytes = 0;
  private lastPiece = Date.now();
  private readonly aborter = new AbortController();
  readonly body: Promise<ArrayBuffer | undefined>;
  hasFailed = false;

  constructor(
    private readonly name: string,
    private readonly url: string,
  ) {
    this.body = fetch(url, { signal: this.aborter.signal })
      .then((response) =>
        counted(response, (bytes) => {
          this.bytes += bytes;
          this.lastPiece = Date.now();
        }),
      )
      .then((response) => response.arrayBuffer())
      .catch(() => {
        this.hasFailed = true;
        return undefined;
      });
  }

  /** Waits for the file. It shows progress meanwhile, and gives up at Stop. */
  async finished(): Promise<Uint8Array> {
    let wasStopped = false;
    const watcher = setInterval(() => {
      send({ type: "progress", name: this.name, bytes: this.bytes });
      wasStopped = isStopped();
      if (wasStopped || Date.now() - this.lastPiece > STALL_MS) this.aborter.abort();
    }, PROGRESS_MS);
    const body = await this.body;
    clearInterval(watcher);
    if (body) return new Uint8Array(body);
    throw wasStopped ? new Refusal("stopped") : this.refusal();
  }

  refusal(): Refusal {
    return new Refusal("packageFailed", { name: this.name, host: new URL(this.url).host });
  }
}

/** Downloads without a promise, which Python cannot wait for in the middle of an import. */
export function downloadBlocking(url: string): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
