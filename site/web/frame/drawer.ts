// On a narrow screen the navigation is a drawer, which a hidden checkbox opens.
import { all, closest, one } from "../dom";

export function connectDrawer(): void {
  const checkbox = one<HTMLInputElement>("#__drawer");
  const button = one("[data-drawer-button]");
  const close = () => checkbox.checked && checkbox.click();

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.matches(".md-toggle"))) return;
    button.ariaExpanded = String(checkbox.checked);
    const list = target.parentElement?.querySelector(":scope > nav[aria-expanded]");
    if (list) list.ariaExpanded = String(target.checked);
    if (checkbox.checked) focusFrontPanel();
  });
  document.addEventListener("click", (event) => {
    if (closest(event, ".md-sidebar--primary a[href]")) close();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !checkbox.checked) return;
    close();
    button.focus();
  });
}

/** Each open section is a panel that covers the one before it. Its title leads back. */
function focusFrontPanel(): void {
  let panel = document.querySelector(".md-nav--primary");
  if (!panel) return;
  for (const label of all("label", panel)) label.tabIndex = 0;
  for (const open of all(".md-nav__toggle:checked ~ .md-nav", panel)) {
    if (open.parentElement?.closest(".md-nav") === panel) panel = open;
  }
  panel.querySelector<HTMLElement>(".md-nav__title")?.focus({ preventScroll: true });
}
