// Runs only at build time, in V8.
import katex from "katex";
import "katex/contrib/mhchem";
import { drawers } from "./registry";

// What MathJax, which HackMD uses, accepts and KaTeX does not.
const MACROS = {
  "\\mbox": "\\text",
  "\\label": "\\@firstoftwo{}",
  "\\require": "\\@firstoftwo{}",
  "\\eqref": "(\\text{#1})",
  "\\newcommand": "\\@newcommand",
  "\\@newcommand": "\\providecommand{#1}{}\\renewcommand{#1}",
  "\\DeclareMathOperator": "\\newcommand{#1}{\\operatorname{#2}}",
};

drawers.katex = {
  /** `definitions` are the deck's formulas that define commands for all the others. */
  async draw(job) {
    const { tex, definitions, ...given } = JSON.parse(job);
    const options = { ...given, strict: false, globalGroup: true, macros: { ...MACROS } };
    for (const source of definitions)
      katex.renderToString(source, { ...options, throwOnError: false });
    const aligned = tex.replace(/\\(begin|end)\{(eqnarray\*?|align\*?|split)\}/g, "\\$1{aligned}");
    return katex.renderToString(aligned, options);
  },
};
