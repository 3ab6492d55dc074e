// Pictures that fail to load, and embeds that wait for a click.
import { all, closest, element } from "../dom";
import { text } from "../settings";

function replaceWithPlaceholder(image: HTMLImageElement): void {
  const host = /^https?:/.test(image.src) ? new URL(image.src).host : "";
  const placeholder = element(
    "span",
    { className: `bd-no-picture ${image.className}` },
    element("strong", {}, text("noPicture")),
    element("small", {}, [image.alt, host].filter(Boolean).join(" · ")),
  );
  if (/^\d\d?$/.test(image.getAttribute("width") ?? "")) placeholder.classList.add("bd-icon");
  Object.assign(placeholder.dataset, image.dataset); // It may be a fragment.
  image.replaceWith(placeholder);
  addEventListener(
    "online",
    () => placeholder.replaceWith(element("img", { src: image.src, alt: image.alt })),
    { once: true },
  );
}

export function connectMedia(content: HTMLElement): void {
  const failed = ({ target }: Event) =>
    target instanceof HTMLImageElement && replaceWithPlaceholder(target);
  content.addEventListener("error", failed, { capture: true });
  for (const image of all<HTMLImageElement>("img[src]", content)) {
    // An SVG without a size has no natural width either, but it decodes.
    if (image.complete && !image.naturalWidth)
      image.decode().catch(() => replaceWithPlaceholder(image));
  }
  content.addEventListener("click", (event) => {
    const link = closest(event, "a[data-embed]");
    if (!link) return;
    event.preventDefault();
    link.replaceWith(
      element("iframe", {
        className: "bd-embedded",
        src: link.dataset.embed,
        title: link.textContent,
        allow: "autoplay; fullscreen; picture-in-picture",
      }),
    );
  });
}

/** Pictures are lazy, so that they do not hold up the first slide. */
export function loadPictures(within: HTMLElement): Promise<unknown> {
  const pictures = all<HTMLImageElement>("img", within);
  for (const picture of pictures) picture.loading = "eager";
  return Promise.allSettled(pictures.map((picture) => picture.decode()));
}
