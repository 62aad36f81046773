// Deadlines: a contract beside the register of its time bars.

import { example, Problem, setup } from "../api.js";
import { announce, button, fill, h, isNarrow, notices, segments } from "../dom.js";
import { acceptDrops, downloadButtons, dropZone, pasteForm, startScreen } from "../start.js";
import { Status } from "../status.js";
import { t } from "../words.js";
import { Contract } from "./contract.js";
import { entryDetails } from "./details.js";
import { Register } from "./register.js";
import { SourceText } from "./source.js";
import { timeline } from "./timeline.js";

export const title = () => t("Deadlines", "合同时限");

const status = new Status();
let root, contract;

export function draw(section) {
  root = section;
  acceptDrops(root, open);
  if (!contract) return drawStart();
  status.run(t("Translating…", "正在切换语言…"), async (signal) => {
    await contract.read(signal);
    await drawContract();
  });
}

function drawStart() {
  const tryOut = (name) => () => read(() => example(name));
  const examples = [[t("A works contract", "英文工程合同"), tryOut("contract.md")], [t("A Chinese contract", "施工合同"), tryOut("contract.zh.md")]];
  fill(root, startScreen({
    title: t("Which deadlines can cost you a claim?", "哪些时限，会让你丧失索赔权？"),
    lead: t("List the time bars of a contract, the dangerous ones first, and see when each one falls.", "列出合同中的时限，最危险的排在最前，并算出每一项的到期日。"),
    points: [
      t("Every entry quotes the contract's own words", "每一项都引用合同原文"),
      t("Periods that the Particular Conditions shorten are flagged", "被专用条款缩短的期限会特别标出"),
      t("Due dates go to Excel or your calendar", "到期日可导出到 Excel 或日历"),
    ],
    examples: t(examples, examples.toReversed()),
    status,
  },
  dropZone({ prompt: t("Drop a contract here, or choose a file", "拖入合同，或点击选择文件"), kinds: t("PDF, Word, text or a scan. The server keeps no copy.", "PDF、Word、文本或扫描件。服务器不保留文件。") }, open),
  pasteForm({ label: t("Or paste clauses", "或粘贴条款"), action: t("Find time bars", "查找时限"), name: t("Pasted text.txt", "粘贴的文本.txt") }, open)));
}

function open(files) {
  read(() => {
    if (files.length > 1) throw new Problem({ detail: t("Drop one contract at a time.", "请一次拖入一份合同。") });
    return files[0];
  });
}

function read(file) {
  status.run(t("Reading the contract. A long scan can take minutes.", "正在读取合同。较长的扫描件可能需要几分钟。"), async (signal, { encoding }) => {
    const opened = new Contract(await file(), encoding);
    await opened.read(signal);
    contract = opened;
    await drawContract();
    root.querySelector("h1").focus();
    announce(contract.view.tally);
  });
}

function close() {
  status.cancel();
  contract = undefined;
  drawStart();
  root.querySelector("input").focus();
}

async function drawContract() {
  const { calendars } = await setup();
  const { view } = contract;
  const dates = h("div.dates");
  const source = new SourceText(view, (anchor) => choose(anchor, "register"));
  const register = new Register(view, contract.filter, {
    details: (entry) => entryDetails(entry, contract, { calendars, ondated: drawDates, onshow: () => showPane("source") }),
    onselect: (anchor) => source.show((contract.selected = anchor)),
  });
  const switcher = segments(t("View", "视图"), paneNames(), "register", (pane) => {
    panes.dataset.pane = pane;
    ({ source, register })[pane]?.reveal();
  });
  const panes = h("div.panes", { "data-pane": "register" }, register.element, h("div.beside", dates, source.element));

  function showPane(pane) {
    if (isNarrow()) switcher.querySelector(`[data-value=${pane}]`).click();
  }
  function choose(anchor, pane) {
    register.select(anchor);
    showPane(pane);
    register.reveal();
  }
  function drawDates() {
    register.showDues(contract.dues);
    fill(dates, timeline(contract, { onchoose: (anchor) => choose(anchor, "register"), onexport: save }));
    if (!isNarrow()) source.reveal(); // The timeline may have taken its place.
  }

  fill(root, h("div.workspace", heading(view), status.element, warnings(view), h("div.narrow-only", switcher), panes));
  drawDates();
  if (contract.selected) choose(contract.selected, "register");
}

/** A phone shows one of these at a time. */
function paneNames() {
  return [["register", t("Register", "时限清单")], ["source", t("Contract", "合同原文")], ["dates", t("Due dates", "到期日")]];
}

function heading(view) {
  return h("div.heading",
    h("div", h("h1", { tabindex: -1 }, contract.file.name), h("p.tally", { class: view.incomplete ? "danger" : "faint" }, view.tally)),
    h("div.row",
      downloadButtons([["xlsx", "XLSX"], ["html", t("Report", "报告")]], save),
      button(".quiet", t("Another contract", "换一份合同"), close)));
}

function warnings(view) {
  const failure = view.model_failure && t("The model was not used, so this is the result of the rules alone: ", "模型未能使用，以下仅为规则的结果：") + view.model_failure;
  return h("div.warnings", notices(view.notices, view.incomplete ? ".danger" : ""), failure && notices([failure]));
}

function save(format) {
  status.run(t("Preparing the file…", "正在生成文件…"), () => contract.download(format));
}
