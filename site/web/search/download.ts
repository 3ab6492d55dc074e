// Fetches the index. It is a classic script, so that it also loads into a page opened from a disk.
import { element } from "../dom";
import type { SiteIndex } from "./site-index";

declare const self: { bowdrillSearchIndex?: SiteIndex };

export function downloadIndex(address: URL): Promise<SiteIndex> {
  return new Promise((resolve, reject) => {
    const script = element("script", { src: address.href, charset: "utf-8" });
    const finish = () => {
      script.remove();
      if (self.bowdrillSearchIndex) resolve(self.bowdrillSearchIndex);
      else reject(new Error(`${address} could not be downloaded`));
    };
    script.onload = finish;
    script.onerror = finish;
    // Material's instant navigation replaces parts of the head, but never the body itself.
    document.body.append(script);
  });
}
