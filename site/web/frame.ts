// Runs the theme's frame around a page: the header, the drawer and the sidebars.
import { followWithContents, showCurrentPage } from "./frame/contents";
import { connectDrawer } from "./frame/drawer";
import { showTitleOnceScrolled, spellOutCutTitles } from "./frame/header";
import { pressLabelsByKey, turnPagesByKey } from "./frame/keys";
import { openDetailsOnPaper } from "./frame/print";
import { Preferences, rememberChosenEdition } from "./shell/preferences";

rememberChosenEdition(Preferences.ofThisScript());
pressLabelsByKey();
connectDrawer();

// Material's script takes this class away, and then does the rest itself.
if (document.documentElement.classList.contains("no-js")) {
  showTitleOnceScrolled();
  spellOutCutTitles();
  followWithContents();
  requestAnimationFrame(showCurrentPage);
  turnPagesByKey();
  openDetailsOnPaper();
}
