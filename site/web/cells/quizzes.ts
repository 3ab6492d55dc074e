import { all, element, one } from "../dom";
import { text } from "../settings";
import { type QuizWork, store } from "../work/store";

export class Quiz {
  readonly id: string;
  readonly original: string;
  private readonly answers: {
    box: HTMLInputElement;
    label: string;
    isRight: boolean;
    row: HTMLElement;
  }[];

  constructor(private readonly element: HTMLElement) {
    this.id = element.dataset.quiz ?? "";
    this.original = one(".bd-question", element).textContent.trim();
    this.answers = all(".bd-answer", element).map((row) => ({
      row,
      box: one<HTMLInputElement>("label > input", row),
      label: one("label", row).textContent.trim() || row.querySelector("img")?.alt || "",
      isRight: "right" in row.dataset,
    }));
    const submit = element.querySelector("[data-action=answer]");
    element.addEventListener("change", () => this.save(!submit));
    submit?.addEventListener("click", () => this.save(true));
    element.addEventListener("keydown", (event) => this.moveWithoutChoosing(event));
  }

  /** Moves the focus by arrow key. The browser would also choose the answer, which counts as a try. */
  private moveWithoutChoosing(event: KeyboardEvent): void {
    const index = this.answers.findIndex(({ box }) => box === event.target);
    if (index < 0 || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    this.answers.at((index + by) % this.answers.length)?.box.focus();
  }

  private save(isSubmitted: boolean): void {
    const { set } = this.element.dataset;
    const before = store.read(this.id);
    const isSilent = "silent" in this.element.dataset;
    const score = this.isRight ? 1 : 0;
    // Once the explanations have shown, only the first try says what the student knew.
    const first = before?.kind === "quiz" && !isSilent ? before.score : undefined;
    store.write(this.id, {
      kind: "quiz",
      original: this.original,
      chosen: this.answers.filter(({ box }) => box.checked).map(({ label }) => label),
      isSubmitted,
      score: first ?? (isSubmitted ? score : undefined),
      set,
      setSize: all("[data-quiz]").filter((quiz) => quiz.dataset.set === set).length,
    });
    this.show();
    showScores();
  }

  show(): void {
    const work = store.read(this.id);
    if (work?.kind !== "quiz") return;
    const isSilent = "silent" in this.element.dataset;
    for (const { box, label, row } of this.answers) {
      box.checked = work.chosen.includes(label);
      const isRevealed = box.checked && work.isSubmitted && !isSilent;
      row.toggleAttribute("data-revealed", isRevealed);
      one(".bd-why", row).hidden = !isRevealed;
    }
    const verdict = this.verdictOn(work);
    const hasChoice = this.answers.some(({ box }) => box.checked);
    one(".bd-status", this.element).textContent = hasChoice ? text(verdict) : "";
    this.element.dataset.verdict = hasChoice ? verdict : "";
  }

  private get isRight(): boolean {
    return this.answers.every(({ box, isRight }) => box.checked === isRight);
  }

  private verdictOn(work: QuizWork) {
    if ("silent" in this.element.dataset) return "recorded";
    if (!work.isSubmitted) return "tickAll";
    return this.isRight ? "right" : "wrong";
  }
}

/** Fills each `{%scores %}` from the lesson in which that test was answered last. */
export function showScores(): void {
  for (const place of all("[data-scores]")) {
    const sets = Object.entries<string>(JSON.parse(place.dataset.scores ?? "{}"));
    place.replaceChildren(...sets.map(([set, title]) => scoreCard(set, title)));
  }
}

function scoreCard(set: string, title: string): HTMLElement {
  const answered = store
    .everything()
    .filter(
      (item): item is typeof item & QuizWork =>
        item.kind === "quiz" && item.set === set && item.score !== undefined,
    )
    .sort((a, b) => b.time - a.time);
  const latest = answered.filter((item) => item.lesson === answered[0]?.lesson);
  const total = Math.max(latest[0]?.setSize ?? 0, latest.length);
  const right = latest.filter((item) => item.score).length;
  return element(
    "span",
    { className: "bd-score" },
    element("span", {}, title),
    element("strong", {}, total ? `${right} / ${total}` : "–"),
    element(
      "small",
      {},
      total ? text("answered", { count: latest.length, total }) : text("notTaken"),
    ),
  );
}
