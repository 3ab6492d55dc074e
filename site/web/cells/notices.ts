import { element } from "../dom";

/** Shows messages in one place, at most one for each topic. */
export class Notices {
  private readonly shown = new Map<string, HTMLElement>();

  constructor(private readonly place: (notice: HTMLElement) => void) {}

  show(topic: string, message: string, ...extras: Node[]): void {
    this.clear(topic);
    const notice = element(
      "div",
      { className: "bd-notice", role: "alert" },
      element("span", {}, message),
      ...extras,
    );
    notice.dataset.topic = topic;
    this.shown.set(topic, notice);
    this.place(notice);
  }

  has(topic: string): boolean {
    return this.shown.has(topic);
  }

  clear(...topics: string[]): void {
    for (const topic of topics) {
      this.shown.get(topic)?.remove();
      this.shown.delete(topic);
    }
  }
}
