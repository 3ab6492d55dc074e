// Downloads what a cell needs before it runs: data files, parts of Python, and other packages.
import type { Start } from "../python/protocol";
import type { LockEntry } from "../settings";
import { Refusal } from "./channel";
import { Download } from "./downloads";

/** The calls into Python that find and install what is missing (bowdrill/kernel/installer.py). */
export interface Installer {
  ask(method: string, request: object): unknown;
  install_chunk(name: string, archive: Uint8Array): void;
  install_package(name: string, archive: Uint8Array, sha256: string, folder: string): boolean;
  write_file(name: string, content: Uint8Array | string): void;
}

type Lock = Record<string, LockEntry>;

export class Supplies {
  private readonly downloads = new Map<string, Download>();
  private readonly missingFiles: Map<string, string>;
  private distribution?: Lock;

  constructor(private readonly start: Start) {
    const files = Object.entries(start.settings.files);
    this.missingFiles = new Map(
      files.map(([name, url]) => [name, new URL(url, start.pageUrl).href]),
    );
  }

  /** Downloads what this page's cells are known to need. */
  async prefetch(): Promise<void> {
    for (const chunk of this.start.settings.preload) this.download(chunk, this.chunkUrl(chunk));
    for (const [name, url] of this.missingFiles) this.download(name, url);
    await Promise.all([...this.downloads.values()].map(({ body }) => body));
  }

  chunkUrl(chunk: string): string {
    return `${this.start.pythonUrl}${chunk}.pack`;
  }

  async provideFor(source: string, python: Installer): Promise<void> {
    for (const [name, url] of this.missingFiles) {
      python.write_file(name, await this.take(name, url));
      this.missingFiles.delete(name);
    }
    const needs = python.ask("missing", { source }) as { chunks: string[]; modules: string[] };
    const packages = await this.packagesFor(needs.modules, python);
    for (const chunk of needs.chunks) this.download(chunk, this.chunkUrl(chunk));
    for (const entry of packages) this.download(entry.name, this.packageUrl(entry));
    for (const chunk of needs.chunks) {
      python.install_chunk(chunk, await this.take(chunk, this.chunkUrl(chunk)));
    }
    // Dependencies first: a package that imports at all then has all that it needs.
    for (const entry of packages) {
      const archive = await this.take(entry.name, this.packageUrl(entry));
      if (!python.install_package(entry.name, archive, entry.sha256, entry.install_dir)) {
        throw new Refusal("badHash", { name: entry.name });
      }
    }
  }

  private async packagesFor(modules: string[], python: Installer): Promise<LockEntry[]> {
    if (!modules.length) return [];
    const { packages, packageIndex, hasOwnIndex } = this.start.settings;
    const resolve = (lock: Lock) =>
      python.ask("resolve", { modules, lock }) as { packages: LockEntry[]; isComplete: boolean };
    const listed = resolve(packages);
    if (listed.isComplete) return listed.packages;
    // The site has a copy of the usual lock file, so a mistyped name contacts no other host.
    const lockUrl = `${hasOwnIndex ? packageIndex : this.start.pythonUrl}pyodide-lock.json`;
    if (!this.distribution) {
      const lock = await this.take(modules.join(", "), new URL(lockUrl, this.start.pageUrl).href);
      this.distribution = JSON.parse(new TextDecoder().decode(lock)).packages;
    }
    return resolve({ ...this.distribution, ...packages }).packages;
  }

  private packageUrl(entry: LockEntry): string {
    const { settings, pageUrl } = this.start;
    const isListed = Object.values(settings.packages).some(({ name }) => name === entry.name);
    const base = isListed ? pageUrl : new URL(settings.packageIndex, pageUrl);
    return new URL(entry.file_name, base).href;
  }

  private download(name: string, url: string): Download {
    const known = this.downloads.get(url);
    const download = known && !known.hasFailed ? known : new Download(name, url);
    this.downloads.set(url, download);
    return download;
  }

  private async take(name: string, url: string): Promise<Uint8Array> {
    const body = await this.download(name, url).finished();
    this.downloads.delete(url);
    return body;
  }
}
