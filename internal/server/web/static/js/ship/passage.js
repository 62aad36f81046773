// A passage of the user's own documents, from which one can read on.

import { get } from "../api.js";
import { button, h, notices } from "../dom.js";
import { Status } from "../status.js";
import { lang, t } from "../words.js";
import { citation } from "./citation.js";

export function passageCard(passage) {
  const status = new Status();
  const go = (label, id) => id && button(".link", label, () => status.run(t("Loading…", "正在载入…"), async (signal) => {
    const next = passageCard(await get("v1/library/passage", { id, lang }, signal));
    card.replaceWith(next);
    next.focus();
  }));
  const source = [passage.file, passage.edition, passage.page && t(`page ${passage.page}`, `第 ${passage.page} 页`)].filter(Boolean).join(" · ");
  const card = h("article.passage", { tabindex: -1, "data-fit": passage.fit },
    h("div.heading", citation(passage.citation), fitTag(passage.fit)),
    h("p.path", passage.path),
    passage.warning && notices([passage.warning]),
    passage.applies_to?.length > 0 && h("p.path", t("Applies to: ", "适用于："), passage.applies_to.join("; ")),
    passage.lead_in && h("p.faint", passage.lead_in),
    body(passage),
    status.element,
    h("div.row", h("span.path", source), go(t("Previous", "上一段"), passage.previous), go(t("Next", "下一段"), passage.next),
      passage.references?.map(({ text, id }) => go(text, id))));
  return card;
}

function fitTag(fit) {
  if (fit === "matches") return h("span.tag.good", t("For this ship", "适用于本船"));
  return fit === "conflicts" && h("span.tag.caution", t("For other ships", "适用于其他船舶"));
}

/** Draws the tables of a passage, with its exact text a click away. */
function body({ text, tables = [] }) {
  const quoted = h("blockquote", text.trim().replace(/\n\s*\n/g, "\n"));
  if (tables.length === 0) return quoted;
  return [tables.map(table), h("details", h("summary", t("The whole text of the passage", "本段全文")), quoted)];
}

function table({ caption, headings, rows, notes }) {
  return [
    h("div.scrolls", { tabindex: 0 }, h("table.grid", caption && h("caption", caption),
      h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h("tbody", rows.map((row) => h("tr", row.map((cell) => h("td", cell))))))),
    notes && h("p.path", notes),
  ];
}
