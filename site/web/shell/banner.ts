// Messages about the whole page.
import { Notices } from "../cells/notices";
import { button, element } from "../dom";
import { text } from "../settings";

const place = document.body.appendChild(element("div", { className: "bd-banner" }));
export const banner = new Notices((notice) => place.append(notice));

/** Shows the string of this key until the reader dismisses it. */
export function announce(key: string, dismissed = () => {}): void {
  if (banner.has(key)) return;
  const dismiss = button(text("dismiss"), () => {
    banner.clear(key);
    dismissed();
  });
  banner.show(key, text(key), dismiss);
}
