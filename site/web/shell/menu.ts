// The dialog behind the toolbar's Menu button.
import { button, element, one } from "../dom";
import type { Lesson } from "../lesson";
import { settings, text } from "../settings";
import { codeWithoutCell, tellOfCodeWithoutCell } from "../work/adopt";
import { store } from "../work/store";
import { exportWork, importWork } from "../work/transfer";
import { canWorkOffline, saveOffline } from "./offline";

/** A label's key among the interface's strings, and what its button does. */
export type Command = [label: string, run: () => void];

export function showDialog(label: string, ...content: Node[]): HTMLDialogElement {
  const dialog = element("dialog", { className: "bd-dialog", ariaLabel: label }, ...content);
  dialog.append(
    element(
      "p",
      { className: "bd-last" },
      button(text("close"), () => dialog.close()),
    ),
  );
  dialog.onclose = () => dialog.remove();
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function connectMenu(lesson: Lesson, presenting: Command[]): void {
  one(".bd-toolbar [data-menu]").onclick = () => {
    const closing = ([label, run]: Command) =>
      button(text(label), () => {
        dialog.close();
        run();
      });
    const python: Command[] = [
      ["runAll", () => lesson.runner.runAll()],
      ["restart", () => lesson.restart()],
    ];
    const dialog = showDialog(
      text("menu"),
      ...group("python", lesson.cells.length ? python.map(closing) : []),
      ...group("presenting", presenting.map(closing)),
      ...group("work", workControls(lesson)),
      ...group(
        "orphans",
        codeWithoutCell(lesson.quizzes).map((code) =>
          element("pre", { className: "bd-listing", tabIndex: 0 }, code),
        ),
      ),
      ...group("offline", offlineControls()),
    );
  };
}

function group(title: string, controls: Node[]): Node[] {
  if (!controls.length) return [];
  return [element("h2", {}, text(title)), element("div", { className: "bd-group" }, ...controls)];
}

function workControls(lesson: Lesson): Node[] {
  const status = element("p", { role: "status" });
  const name = element("input", { type: "text", value: store.preference("name") });
  name.oninput = () => store.setPreference("name", name.value);
  const chooser = element("input", { type: "file", accept: ".json", hidden: true });
  chooser.onchange = async () => {
    for (const file of chooser.files ?? []) status.textContent = await importWork(file);
    chooser.value = "";
    tellOfCodeWithoutCell(lesson.quizzes);
    lesson.reloadWork();
  };
  const data = element(
    "a",
    { className: "bd-button", href: settings.notebookData, download: "" },
    text("dataFiles"),
  );
  return [
    element("label", {}, text("name"), name),
    button(text("export"), exportWork),
    button(text("import"), () => chooser.click()),
    button(text("myNotebook"), () => one("[data-notebook]").click()),
    ...(settings.notebookData ? [data] : []),
    chooser,
    status,
  ];
}

function offlineControls(): Node[] {
  if (!canWorkOffline) return [element("p", {}, text("noOffline"))];
  const status = element("p", { role: "status" });
  const save = button(text("saveOffline"), async () => {
    const progress = (share: number) =>
      status.replaceChildren(text("saving", { percent: Math.floor(share * 100) }));
    save.disabled = true;
    progress(0);
    status.textContent = text(
      await saveOffline(progress).then(
        () => "savedOffline",
        () => "saveFailed",
      ),
    );
    save.disabled = false;
  });
  return [save, status];
}
