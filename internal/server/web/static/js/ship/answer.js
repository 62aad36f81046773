// One answer: its prose, its table, its citation and the replies that it invites.

import { button, h, notices, terms } from "../dom.js";
import { languageTag, t } from "../words.js";
import { citation } from "./citation.js";
import { passageCard } from "./passage.js";
import { fireTable } from "./table.js";

export function answerCard({ result, body, footings, tables }, { latest, onreply }) {
  const [conclusion, ...reasons] = body;
  const lang = languageTag(result.lang);
  const cited = result.citations.length > 0;
  return h("div.answer.card", { "data-status": result.status },
    h("div.row", statusTag(result), result.source === "llm" && h("span.tag.model", t("Written by a model, from the passages below", "由模型根据下列条文撰写"))),
    h("div.prose", { lang }, h("p.conclusion", conclusion), reasons.map((line) => (line.startsWith("- ") ? h("p.branch", line.slice(2)) : h("p", line)))),
    latest && result.clarifications?.map((clarification) => replies(clarification, onreply)),
    tables.map((table) => fireTable(table, result.cells.filter((cell) => cell.table === table.id), { open: latest && result.status === "answered" })),
    notices(result.notices),
    result.quotations?.map(({ text, citation: source }) => h("blockquote.quoted", text, h("span.path", source))),
    result.passages.map((passage) => passageCard(passage)),
    h("div.footings", cited && citation(citationText(result)), h("div", { lang }, terms(cited ? footings.slice(1) : footings))));
}

function statusTag({ status, outcome, source, verdict }) {
  if (source === "llm" && verdict !== "confirmed") return h("span.tag.caution", t("Unchecked", "未经核验"));
  if (status === "needs_clarification") return h("span.tag.asking", t("Needs a fact", "需补充信息"));
  if (status === "not_covered") return h("span.tag.caution", t("Not covered", "未收录"));
  return outcome === "prohibited" ? h("span.tag.danger", t("Prohibited", "不允许")) : h("span.tag.good", t("Answered", "已回答"));
}

function replies({ question, options }, onreply) {
  return h("div.replies", { role: "group", "aria-label": question }, h("p", h("strong", question)),
    options.length > 0
      ? h("div.row", options.map((option) => button(".example", option.label, () => onreply(option))))
      : h("p.faint", t("Type your reply below.", "请在下方输入。")));
}

function citationText({ citations, table, lang, cells = [] }) {
  const read = table && !cells.some((cell) => cell.override);
  if (lang === "zh") return citations.join("；") + (read ? `，表 ${table}` : "");
  return citations.join("; ") + (read ? `, table ${table}` : "");
}
