// Starts Python before the page's own script can run, which on a long page is much later.
import { canSuspend } from "../python/protocol";
import { spawnEarly } from "../python/spawn";
import { settings } from "../settings";

// Without JSPI, the service worker has to be in place first.
const canStart = canSuspend && location.protocol !== "file:";
if (canStart && settings.cells.length && document.readyState === "loading") spawnEarly();
