import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  forceParsing,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { libraries } from "./registry";

export interface EditorOptions {
  source: string;
  firstLine: number;
  label: string;
  onChange(source: string): void;
  onRun(): void;
  onLeave(): void;
  /** The names inside `owner`, or at top level if it is empty. */
  namesIn(owner: string): Promise<string[]>;
}

export interface Editor {
  setSource(source: string): void;
  /** Line 0 clears the mark. */
  markError(line: number): void;
  focusAt(x: number, y: number): void;
}

const INDENT = "    ";

const colours = HighlightStyle.define([
  { tag: tags.comment, class: "bd-comment" },
  { tag: tags.string, class: "bd-string" },
  { tag: tags.number, class: "bd-number" },
  { tag: [tags.keyword, tags.bool, tags.null], class: "bd-keyword" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    class: "bd-name",
  },
]);

const fromOutside = Annotation.define<boolean>();
const setErrorMark = StateEffect.define<DecorationSet>();
const errorMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (mark, change) =>
    change.effects.find((effect) => effect.is(setErrorMark))?.value ??
    (change.docChanged ? Decoration.none : mark),
  provide: (field) => EditorView.decorations.from(field),
});

/** Tells the styles each line's indentation, as a listing does, so that a wrapped line hangs under it. */
const indentation = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const style = `--indent:${text.search(/[^ ]|$/)}`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
});

/** Tab takes a suggestion, so that Enter can always start a new line. */
function onTab(view: EditorView): boolean {
  if (completionStatus(view.state) === "active") {
    if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
    return acceptCompletion(view) || true;
  }
  if (!view.state.selection.main.empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection(INDENT), { userEvent: "input.indent" });
  return true;
}

function completer(namesIn: EditorOptions["namesIn"]) {
  return async (context: CompletionContext): Promise<CompletionResult | null> => {
    const typed = context.matchBefore(/[A-Za-z_][\w.]*/);
    const inside = syntaxTree(context.state).resolveInner(context.pos, -1).name;
    if (!typed || /String|Comment/.test(inside) || context.view?.composing) return null;
    const dot = typed.text.lastIndexOf(".");
    const names = await namesIn(typed.text.slice(0, Math.max(dot, 0)));
    const options = names.map((label) => ({ label, type: "variable" }));
    return { from: typed.from + dot + 1, options, validFor: /^\w*$/ };
  };
}

export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const handled = (action: () => void) => () => {
    action();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: options.source,
    extensions: [
      keymap.of([
        { key: "Shift-Enter", run: handled(options.onRun) },
        { key: "Mod-Enter", run: handled(options.onRun) },
        { key: "Escape", run: handled(options.onLeave) },
        { key: "Tab", run: onTab, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      lineNumbers({ formatNumber: (line) => String(line + options.firstLine - 1) }),
      history(),
      python(),
      pythonLanguage.data.of({ autocomplete: completer(options.namesIn) }),
      autocompletion({ selectOnOpen: false, icons: false, interactionDelay: 0 }),
      indentUnit.of(INDENT),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(colours),
      errorMark,
      indentation,
      EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        const isTyped = !update.transactions.some((change) => change.annotation(fromOutside));
        if (update.docChanged && isTyped) options.onChange(update.state.doc.toString());
      }),
    ],
  });
  forceParsing(view, view.state.doc.length); // Or colours wait until Python has stopped loading.
  return {
    setSource(source) {
      if (source === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert: source };
      view.dispatch({ changes, annotations: fromOutside.of(true) });
    },
    markError(line) {
      const number = line - options.firstLine + 1;
      const marks = [];
      if (line && number >= 1 && number <= view.state.doc.lines) {
        const mark = Decoration.line({ class: "bd-error-line" });
        marks.push(mark.range(view.state.doc.line(number).from));
      }
      view.dispatch({ effects: setErrorMark.of(Decoration.set(marks)) });
    },
    focusAt(x, y) {
      view.focus();
      view.dispatch({ selection: { anchor: view.posAtCoords({ x, y }, false) } });
    },
  };
}

libraries.editor = createEditor;
