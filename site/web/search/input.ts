// Material searches only when a key goes up. Pasting, and picking a word in an input method, press none.
addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.matches(".md-search__input"))
    target.dispatchEvent(new KeyboardEvent("keyup"));
});
