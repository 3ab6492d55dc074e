// The lesson's notebook, with the student's own code in it.
import type { Cell } from "../cells/cell";
import { one, saveFile } from "../dom";
import { settings } from "../settings";
import { announce } from "../shell/banner";

interface NotebookCell {
  source: string;
  outputs?: unknown[];
  metadata: { bowdrill?: { cell: string } };
}

export function connectNotebookLink(cells: Cell[]): void {
  one("[data-notebook]").onclick = (event) => {
    if (location.protocol === "file:") return;
    event.preventDefault();
    downloadNotebook(cells).catch(() => announce("notebookFailed"));
  };
}

async function downloadNotebook(cells: Cell[]): Promise<void> {
  const notebook: { cells: NotebookCell[] } = await (await fetch(settings.notebook)).json();
  const here = new URL(".", location.href);
  for (const written of notebook.cells) {
    const cell = cells.find(({ id }) => id === written.metadata.bowdrill?.cell);
    if (cell && cell.source !== written.source)
      Object.assign(written, { source: cell.source, outputs: [] });
    // The notebook leaves the site, so its links back need the site's address.
    if (!written.outputs)
      written.source = written.source.replace(
        /(\]\(|href=")(?=(index|slides)\.html|\.\.\/|files\/)/g,
        (start) => start + here,
      );
  }
  saveFile(decodeURIComponent(settings.notebook), JSON.stringify(notebook, null, 1));
}
