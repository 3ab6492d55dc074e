// Saved work as a file: the export and the import.
import { saveFile } from "../dom";
import { text } from "../settings";
import { type Item, isItem, store, VERSION } from "./store";

const FORMAT = "bowdrill-work";
const LARGEST_FILE = 20_000_000;

export function exportWork(): void {
  const name = store.preference("name");
  const file = {
    format: FORMAT,
    version: VERSION,
    name,
    exported: new Date().toISOString(),
    items: store.everything(),
  };
  saveFile(`${name.trim() || "bowdrill"}-work.json`, JSON.stringify(file, null, 1));
}

/** Imports a file, whole or not at all, and returns what to tell the student. */
export async function importWork(file: File): Promise<string> {
  const content =
    file.size > LARGEST_FILE
      ? undefined
      : await file
          .text()
          .then(JSON.parse)
          .catch(() => undefined);
  if (content?.format === FORMAT && content.version > VERSION)
    return text("newerFile", { name: file.name });
  if (content?.format !== FORMAT || !Array.isArray(content.items) || !content.items.every(isItem)) {
    return text("badFile", { name: file.name });
  }
  for (const item of content.items as Item[])
    store.put(merged(item, store.read(item.id, item.lesson)));
  if (!store.preference("name") && typeof content.name === "string")
    store.setPreference("name", content.name);
  return text("imported", { count: content.items.length });
}

function merged(imported: Item, own?: Item): Item {
  if (imported.kind !== "cell" || own?.kind !== "cell")
    return own && own.time > imported.time ? own : imported;
  const code = imported.code ?? own.code;
  const earlier = [...(imported.undo ?? []), ...(own.undo ?? []), own.code];
  return {
    ...imported,
    code,
    undo: [...new Set(earlier)].filter(
      (version): version is string => version !== undefined && version !== code,
    ),
    solved: imported.solved || own.solved,
    hints: Math.max(imported.hints ?? 0, own.hints ?? 0),
  };
}
