import mermaid from "mermaid";
import { drawers } from "../libraries/registry";

mermaid.initialize({
  startOnLoad: false,
  securityLevel: "strict",
  suppressErrorRendering: true,
});

let count = 0;
drawers.mermaid = {
  sanitisesItself: true,
  draw: async (source) => (await mermaid.render(`bd-mermaid-${count++}`, source)).svg,
};
