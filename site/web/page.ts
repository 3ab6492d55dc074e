// Starts the reading page.
import { takeShared } from "./cells/share";
import { all, one } from "./dom";
import { Lesson } from "./lesson";
import { finishLayout, finishLayoutBeforeJumps, layOutGradually } from "./page/layout";
import { makeScrollersFocusable } from "./page/scrollers";
import { settings } from "./settings";
import { connectMenu } from "./shell/menu";
import { onReaderMove, partBeingRead } from "./shell/reading";

const toolbar = one(".bd-toolbar");
const content = toolbar.parentElement ?? document.body;
const sections = all(".bd-section", content);
const lesson = new Lesson(content, (target) => {
  finishLayout();
  target.scrollIntoView({ block: "center" });
});

/** Points the links to the slides and to other languages at the part that is being read. */
function followReader(): void {
  const id = partBeingRead(sections)?.id ?? "slide-0-0";
  const [, across, down] = id.split("-");
  for (const link of all<HTMLAnchorElement>("[data-view]", toolbar)) {
    link.hash = link.dataset.view === "slides" ? `/${across}/${down}` : id;
  }
}

// Another theme's template knows only the site's language.
document.documentElement.lang = settings.language;
onReaderMove(followReader);
toolbar.addEventListener("click", followReader); // The page may have changed without scrolling.
finishLayoutBeforeJumps();
makeScrollersFocusable(content);
connectMenu(lesson, []);
addEventListener("hashchange", () => lesson.offer(takeShared()));
lesson.offer(takeShared());
void lesson
  .startInBackground(true)
  .then(() => layOutGradually(sections, () => lesson.runner.isBusy));
