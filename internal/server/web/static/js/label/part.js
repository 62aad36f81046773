// Label: findings beside the artwork and the text that was read from it.

import { download, example, post, Problem } from "../api.js";
import { announce, button, fill, h, notices, segments, select } from "../dom.js";
import { acceptDrops, downloadButtons, dropZone, pasteForm, startScreen } from "../start.js";
import { Status } from "../status.js";
import { count, lang, t } from "../words.js";
import { artwork } from "./artwork.js";
import { correctionForm } from "./correct.js";
import { findingList, findingsOf, linkFindings } from "./findings.js";

export const title = () => t("Label", "食品标签");

const status = new Status();
const state = { labels: [], current: 0, edition: "2011", panels: true };
let root;

export function draw(section) {
  root = section;
  acceptDrops(root, open);
  if (state.labels.length === 0) drawStart();
  else checkAgain();
}

function drawStart() {
  const tryOut = (name) => () => read(async () => [await example(name)]);
  const panels = h("input", { type: "checkbox", checked: state.panels, onchange: () => (state.panels = panels.checked) });
  fill(root, startScreen({
    title: t("What is missing or odd on this food label?", "这张食品标签，有哪些缺漏和异常？"),
    lead: t("Check a Chinese prepackaged-food label against GB 7718 and GB 28050, from a photo, the artwork or its text.", "按 GB 7718 和 GB 28050 检查预包装食品标签，照片、设计稿或文字均可。"),
    points: [
      t("Required items, dates, units, check digits and nutrition arithmetic", "必标项目、日期、单位、校验码和营养成分计算"),
      t("Each finding is marked on the label", "每项发现都在标签上标出"),
      t("See what the 2025 editions will add", "提前查看 2025 版标准的新增要求"),
    ],
    examples: [[t("The text of a biscuit label", "饼干标签的文字"), tryOut("label.txt")], [t("Its picture, read by OCR", "标签图片（OCR 识别）"), tryOut("label.png")]],
    status,
  },
  dropZone({
    prompt: t("Drop photos or files here, or choose them", "拖入照片或文件，或点击选择"), multiple: true,
    kinds: t("Images, PDF, Word, OCR output or a spreadsheet. The server keeps no copy.", "图片、PDF、Word、OCR 结果或表格。服务器不保留文件。"),
  }, open),
  h("label.check", panels, t("Several photos are the sides of one pack", "多张照片是同一包装的不同面")),
  pasteForm({ label: t("Or paste the label's text", "或粘贴标签文字"), action: t("Check the label", "检查标签"), name: t("Pasted text.txt", "粘贴的文本.txt") }, open)));
}

function open(files) {
  read(() => files);
}

function read(files) {
  status.run(t("Reading the label…", "正在读取标签…"), async (signal, reading) => {
    const file = await files();
    const panels = state.panels && file.every(({ type }) => type.startsWith("image/"));
    const { labels } = await post("page/labels", { file, panels, ...reading, edition: state.edition, lang }, signal);
    Object.assign(state, { labels, current: 0 });
    drawLabel("h1");
  });
}

/** Checks the labels as they were read, or the current one as the user has corrected it. */
function checkAgain({ edition = state.edition, corrected, focus } = {}) {
  status.run(t("Checking…", "正在检查…"), async (signal) => {
    const sent = state.labels.map(({ file, error, request }, i) => ({ file, error, request, corrected: i === state.current ? corrected : undefined }));
    const { labels } = await post("page/labels", { labels: sent, edition, lang }, signal).catch((problem) => {
      if (!corrected && !signal.aborted) drawLabel(); // The edition that is pressed must be that of the findings.
      throw problem;
    });
    if (corrected && labels[state.current].error) throw new Problem({ detail: labels[state.current].error });
    Object.assign(state, { edition, labels: labels.map((label, i) => ({ ...label, images: state.labels[i].images })) });
    drawLabel(focus);
  });
}

function close() {
  status.cancel();
  state.labels = [];
  drawStart();
  root.querySelector("input").focus();
}

function verdict({ result }) {
  if (!result) return t("not read", "未能读取");
  const n = result.risk_list.length;
  return n === 0 ? t("No findings from these checks", "各项检查均无发现") : t(count(n, "finding"), `${n} 项发现`);
}

function drawLabel(focus) {
  const label = state.labels[state.current];
  fill(root, h("div.sheet", heading(label), status.element, state.labels.length > 1 && chooser(),
    label.result ? [notices(label.result.notices), panes(label)] : notices([label.error], ".danger")));
  if (focus) root.querySelector(focus).focus();
  announce(verdict(label));
}

function heading(label) {
  const editions = [["2011", t("2011 edition", "2011 版")], ["2025", t("2025 edition", "2025 版")]];
  const basis = label.result && ` · GB 7718-${label.result.edition}, GB 28050-${label.result.edition}`;
  return h("div.heading",
    h("div", h("h1", { tabindex: -1 }, label.file), h("p.tally.faint", verdict(label), basis)),
    h("div.row",
      segments(t("Edition of the standards", "标准版本"), editions, state.edition, (edition) => checkAgain({ edition, focus: `[data-value="${edition}"]` })),
      downloadButtons([["xlsx", "XLSX"], ["html", t("Report", "报告")]], save),
      button(".quiet", t("Another label", "换一张标签"), close)));
}

function chooser() {
  const { labels } = state;
  const unread = labels.filter((label) => !label.result).length;
  const flagged = labels.filter((label) => label.result?.risk_list.length > 0).length;
  const choose = (i) => {
    state.current = Number(i);
    drawLabel(".chooser select");
  };
  return h("div.chooser.row",
    select(labels.map((label, i) => [i, `${label.file} · ${verdict(label)}`]), state.current, choose, { "aria-label": t("Label", "标签") }),
    h("span.faint", t(`${labels.length} labels, ${flagged} with findings`, `共 ${labels.length} 张标签，${flagged} 张有发现`)),
    unread > 0 && h("span.tag.danger", t(`${unread} not read`, `${unread} 张未能读取`)));
}

function panes(label) {
  const findings = findingsOf(label);
  const shown = h("div.shown.card");
  const show = () => fill(shown, artwork(label, findings, edit));
  function edit() {
    const cancel = () => show().querySelector(".correct").focus();
    fill(shown, correctionForm(label, (corrected) => checkAgain({ corrected, focus: ".correct" }), cancel)).querySelector("textarea").focus();
  }
  return linkFindings(h("div.label-panes", findingList(label.result, findings), show()));
}

function save(format) {
  const labels = state.labels.map(({ file, error, request, images }) => ({ file, error, request, images: format === "html" ? images : undefined }));
  status.run(t("Preparing the file…", "正在生成文件…"), () =>
    download("page/labels/export", { labels, format, edition: state.edition, lang }, `${t("label-findings", "标签检查结果")}.${format}`));
}
