// A designer's schedule of fire divisions, each compared with what the tables require.

import { download, example, post, Problem } from "../api.js";
import { announce, button, fill, h, notices, segments, terms } from "../dom.js";
import { downloadButtons, dropZone } from "../start.js";
import { Status } from "../status.js";
import { lang, t } from "../words.js";
import { citation } from "./citation.js";
import { setFacts, shipFacts } from "./facts.js";
import { intro } from "./intro.js";

export const title = () => t("Divisions", "防火分隔");

/** Rows to draw at a time. A schedule may have many thousands. */
const pageSize = 200;
const status = new Status();
const results = h("div.stack");
let opening, schedule;

export function view() {
  const tryOut = () => {
    if (!shipFacts().ship_type) setFacts({ ship_type: "bulk_carrier" });
    check(() => example("divisions.csv"));
  };
  opening = intro(t("Does each division meet its rating?", "每一处分隔都达到要求了吗？"),
    t("Give the ship's type, and a schedule with two spaces, bulkhead or deck, and the fitted rating to a row.", "请先选择船型，再上传分隔清单：每行写明两个处所、舱壁或甲板，以及实际等级。"),
    [[t("A short schedule", "一份简短的清单"), tryOut]]);
  const zone = dropZone({ prompt: t("Drop a schedule here, or choose a file", "拖入分隔清单，或点击选择文件"), kinds: t("CSV or XLSX. The server keeps no copy.", "CSV 或 XLSX。服务器不保留文件。") },
    ([file]) => check(() => file));
  factsChanged(); // The language may have changed.
  return [opening, status.element, results, h("div.card.padded", zone)];
}

export function factsChanged() {
  if (schedule) check(() => schedule.file, schedule);
}

function check(file, earlier) {
  status.run(t("Checking…", "正在核对…"), async (signal, { encoding = earlier?.encoding }) => {
    fill(results);
    schedule = { file: await file(), encoding };
    if (!shipFacts().ship_type) throw new Problem({ detail: t("Choose the ship's type, and the schedule will be checked.", "请选择船型，随后即开始核对。") });
    const request = { ...schedule, ship: shipFacts(), lang };
    const result = await post("v1/divisions/file", request, signal);
    opening.hidden = true;
    fill(results, report(result, request));
    announce(results.querySelector(".tally").textContent);
  });
}

const verdicts = () => ({
  falls_short: { tone: "danger", name: t("Falls short", "不符合") },
  cannot_tell: { tone: "caution", name: t("Cannot tell", "无法判断") },
  meets: { tone: "good", name: t("Meets", "符合") },
});

function report(result, request) {
  const list = h("ul.divisions.card");
  const show = (verdict) => drawRows(fill(list), result.findings.filter((finding) => !verdict || finding.verdict === verdict));
  const counted = Object.entries(verdicts()).map(([verdict, { name }]) => [verdict, `${name} ${result[verdict]}`]);
  const save = () => status.run(t("Preparing the file…", "正在生成文件…"), () => download("v1/divisions/export", request, `${t("checked-divisions", "分隔核对结果")}.xlsx`));
  show("");
  return [
    h("div.heading", h("div", h("h2", request.file.name), h("p.tally.faint", counted.map(([, text]) => text).join(" · "))), downloadButtons([["xlsx", "XLSX"]], save)),
    notices(result.notices),
    segments(t("Verdict", "结论"), [["", t("All", "全部")], ...counted.filter(([verdict]) => result[verdict] > 0)], "", show),
    list,
    h("div.faint", terms([[t("Assumed", "假定"), result.assumptions.join(t(" ", ""))], [t("Edition", "版本"), result.edition]].filter(([, text]) => text))),
  ];
}

function drawRows(list, findings) {
  list.append(...findings.slice(0, pageSize).map(row));
  const rest = findings.slice(pageSize);
  if (rest.length === 0) return;
  const more = list.appendChild(h("li", button(".link", t(`Show more of the other ${rest.length}`, `显示更多（还有 ${rest.length} 项）`), () => {
    drawRows(list, rest);
    more.nextSibling.focus();
    more.remove();
  })));
}

function row(finding) {
  const { tone, name } = verdicts()[finding.verdict];
  const place = finding.id || [finding.sheet, t(`Row ${finding.row}`, `第 ${finding.row} 行`)].filter(Boolean).join(" ");
  const above = finding.above && t("above: ", "上方：") + (finding[`space_${finding.above}`] ?? finding.above);
  const rating = (label, value) => h("span.rating", h("span.path", label), h("strong", value || "–"));
  return h("li", { tabindex: -1, "data-verdict": finding.verdict },
    h("span.spaces", h("span.path", [place, finding.division, above].filter(Boolean).join(" · ")), h("strong", `${finding.space_1} | ${finding.space_2}`)),
    rating(t("Fitted", "实际"), finding.fitted), rating(t("Required", "要求"), finding.required.join(" / ")),
    h("span.tag", { class: tone }, name),
    finding.defect ? citation(finding.defect) : h("p.path", [finding.verdict === "cannot_tell" && finding.reason, finding.citation].filter(Boolean).join(" ")));
}
