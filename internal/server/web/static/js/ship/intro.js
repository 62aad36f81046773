// The opening of a tool, shown until it has a result.

import { h } from "../dom.js";
import { exampleButtons } from "../start.js";

export function intro(title, lead, examples) {
  return h("div.intro", h("h2", title), h("p.lead", lead), examples.length > 0 && exampleButtons(examples));
}
