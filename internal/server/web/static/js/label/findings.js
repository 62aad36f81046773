// The numbered findings, and their link with the marks on the label.

import { button, h } from "../dom.js";
import { t } from "../words.js";

/** Numbers the findings, with those that only the 2025 editions add last. */
export function findingsOf({ result, places }) {
  return [...result.risk_list, ...(result.upcoming ?? [])].map((risk, i) =>
    ({ ...risk, number: `${i + 1}`, place: places[i], upcoming: i >= result.risk_list.length }));
}

export function findingList(result, findings) {
  const section = (title, listed) => listed.length > 0 && [h("h2.eyebrow", title), h("ul.findings", listed.map(card))];
  return h("div.stack",
    section(t("Findings", "发现项"), findings.filter(({ upcoming }) => !upcoming)),
    section(t("From 16 March 2027, the 2025 editions add", "自 2027 年 3 月 16 日起，2025 版标准另有"), findings.filter(({ upcoming }) => upcoming)),
    h("h2.eyebrow", t("Not checked", "未检查的内容")),
    h("ul.unchecked", result.not_checked.map((item) => h("li", item))));
}

function card(finding) {
  const evidence = finding.place && h("q", { lang: "zh-Hans" }, finding.evidence.raw_snippet);
  const content = [badge(finding), h("span.words", h("strong", finding.risk_description), evidence, h("small", finding.risk_logic))];
  const attributes = { "data-findings": finding.number, "data-type": finding.risk_type };
  return h("li", finding.place ? button(".finding", content, undefined, attributes) : h("div.finding", attributes, content));
}

export function badge({ number, upcoming }) {
  return h("span.badge", { class: upcoming ? "upcoming" : undefined }, number);
}

/** Makes a click on a finding light up its marks, and a click on a mark its findings. */
export function linkFindings(panes) {
  panes.addEventListener("click", ({ target }) => {
    const clicked = target.closest("[data-findings]");
    if (!clicked) return;
    const numbers = clicked.dataset.findings.split(" ");
    for (const element of panes.querySelectorAll("[data-findings]")) {
      element.classList.toggle("current", numbers.some((number) => element.dataset.findings.split(" ").includes(number)));
    }
    panes.querySelector(clicked.matches(".finding") ? ".shown .current" : ".finding.current")?.scrollIntoView({ block: "nearest" });
  });
  return panes;
}
