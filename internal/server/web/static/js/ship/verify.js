// Checks an answer that a colleague or a model wrote.

import { post } from "../api.js";
import { announce, field, fill, form, h } from "../dom.js";
import { Status } from "../status.js";
import { languageTag, t } from "../words.js";
import { shipFacts } from "./facts.js";
import { intro } from "./intro.js";

export const title = () => t("Verify", "核验");

const status = new Status();
const verdict = h("div.stack");
const oninput = () => fill(verdict); // It was about another text.
const question = h("input", { name: "asked", required: true, autocomplete: "off", oninput });
const answer = h("textarea", { name: "answer", rows: 5, required: true, oninput });

export function view() {
  const tryOut = () => {
    question.value = t("Bulkhead between a control station and a corridor on a bulk carrier?", "散货船上控制站与走廊之间的舱壁应是什么等级？");
    answer.value = t("Under SOLAS table 9.5 the bulkhead must be A-60.", "根据 SOLAS 表 9.5，该舱壁应为 A-60。");
    check();
  };
  return [
    intro(t("Is this answer right?", "这个答案对吗？"),
      t("Paste an answer from a colleague or an assistant, and have its table, rating and figures compared with the rulebook.", "粘贴同事或 AI 助手给出的答案，将其中的表格、等级和数值与规则库逐一核对。"),
      [[t("An answer that reads the wrong cell", "一个查错了单元格的答案"), tryOut]]),
    form(".card.stack.padded.paste", check, field(t("Question", "问题"), question), field(t("Answer", "答案"), answer), h("button.primary", t("Verify", "核验"))),
    status.element, verdict,
  ];
}

export function factsChanged() {
  if (verdict.firstChild) check();
}

function check() {
  status.run(t("Checking…", "正在核验…"), async (signal) => {
    fill(verdict);
    const result = await post("v1/verify", { question: question.value, answer: answer.value, facts: shipFacts() }, signal);
    fill(verdict, verdictCard(result)).scrollIntoView({ block: "nearest" });
    announce(verdict.querySelector(".tag").textContent);
  });
}

function verdictCard({ verdict, warnings, checked, rulebook, lang }) {
  const tags = {
    confirmed: h("span.tag.good", t("Confirmed", "与规则库一致")),
    refuted: h("span.tag.danger", t("Refuted", "与规则库不符")),
    unchecked: h("span.tag.caution", t("Unchecked: not shown to be right or wrong", "未能核验：无法判断对错")),
  };
  return h("div.answer.card", { "data-verdict": verdict }, h("div.row", tags[verdict]),
    warnings.map(({ message, fix_suggestion: fix, quote }) =>
      h("div.prose", { lang: languageTag(lang) }, h("p", h("strong", message)), quote && h("blockquote.quoted", quote), h("p", fix))),
    checked.length > 0 && h("div.prose", h("p.faint", t("These agree. The rest of the answer was not checked.", "以下内容核对一致，答案的其余部分未经核对。")),
      checked.map((claim) => h("p.branch", claim))),
    h("details", h("summary", t("The rulebook's own answer", "规则库给出的答案")), h("blockquote.quoted", { lang: languageTag(lang) }, rulebook)));
}
