import { button, element } from "../../../web/dom";
import { text } from "./text";

/** Shows a status message, which screen readers announce. */
export class Notice {
  readonly element = element("div", { className: "digits-notice", role: "status" });

  say(...message: (Node | string)[]): void {
    this.element.classList.remove("digits-failed");
    this.element.replaceChildren(...message);
  }

  fail(error: unknown, retry: () => void): void {
    console.warn(error);
    this.say(
      location.protocol === "file:" ? text("notice.fromFile") : text("notice.failed"),
      " ",
      button(text("notice.retry"), retry),
    );
    this.element.classList.add("digits-failed");
  }
}
