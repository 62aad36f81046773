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
  if (fit === "matches") return h("span.tag.good", t("For such ships", "适用于此类船舶"));
  return fit === "conflicts" && h("span.tag.caution", t("For other ships", "适用于其他船舶"));
}

/** Shows a passage's prose without Markdown's marks, and then its tables in place of their rows. */
function body({ text, tables = [], file }) {
  const markdown = /\.(md|markdown)$/i.test(file);
  const plain = (line) => (markdown ? withoutMarkdown(line) : line);
  const rows = new Set(tables.flatMap(({ headings, rows }) => [headings, ...rows]).map((cells) => cells.join("\t")));
  const isRow = (line) => rows.has(line) || (tables.length > 0 && markdown && /^\|.*\|$/.test(line));
  const prose = text.split(/[\r\n]+/).map((line) => line.trim()).filter((line) => line && !isRow(line)).map(plain).join("\n");
  const unsaid = (words) => !prose.includes(plain(words)) && plain(words);
  return [h("blockquote", raised(prose)), tables.map(({ caption, headings, rows, notes }) => [
    h("div.scrolls", { tabindex: 0 }, h("table.grid", unsaid(caption) && h("caption", unsaid(caption)),
      h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, raised(heading))))),
      h("tbody", rows.map((row) => h("tr", row.map((cell) => h("td", raised(cell)))))))),
    unsaid(notes) && h("p.path", raised(unsaid(notes))),
  ])];
}

function withoutMarkdown(line) {
  return line.replace(/^#+\s*|\*\*/g, "").replace(/<sup>(.*?)<\/sup>/g, "^$1").replace(/\\([^\w\s])/g, "$1");
}

/** Raises footnote letters and powers, written as ^a or ^2. */
function raised(text) {
  return text.split(/\^([a-z]|\d)/).map((piece, i) => (i % 2 === 1 ? h("sup", piece) : piece));
}
