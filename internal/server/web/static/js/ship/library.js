// The user's own regulations: search them, read on, add and remove documents.

import { example, get, post, remove } from "../api.js";
import { announce, button, fill, form, h, notices } from "../dom.js";
import { dropZone } from "../start.js";
import { Status } from "../status.js";
import { count, lang, t } from "../words.js";
import { shipFacts } from "./facts.js";
import { intro } from "./intro.js";
import { passageCard } from "./passage.js";

export const title = () => t("Library", "法规库");

const [searching, managing, listing] = [new Status(), new Status(), new Status()];
let question = "";
let opening, input, results, shelf, changes;

export function view() {
  opening = h("div");
  input = h("input", { type: "search", name: "search", value: question, required: true, "aria-label": t("Search", "检索"),
    placeholder: t("Words, a question, or a reference such as SOLAS II-2/9", "关键词、问题，或条号（如 SOLAS II-2/9）") });
  [results, shelf, changes] = [h("div.stack"), h("ul.shelf"), h("div.stack")];
  return [
    opening,
    form(".field-row", () => search(input.value), input, h("button.primary", t("Search", "检索"))),
    searching.element, results,
    h("section.card.stack.padded", h("h2", t("Documents", "已收录的文件")), listing.element, shelf, managing.element, changes,
      dropZone({
        prompt: t("Add regulations: drop files here, or choose them", "添加法规：拖入文件，或点击选择"), multiple: true,
        kinds: t("Their text is kept in the library, for everyone who uses this server.", "其文字会保存在法规库中，供本服务器的所有用户使用。"),
      }, (files) => add(() => files))),
  ];
}

export function shown() {
  list();
  factsChanged();
}

export function factsChanged() {
  if (question) search(question);
}

function search(asked) {
  input.value = question = asked;
  searching.run(t("Searching…", "正在检索…"), async (signal) => {
    fill(results);
    const found = await post("v1/search", { question, facts: shipFacts(), limit: 10, lang }, signal);
    const tally = t(count(found.passages.length, "passage"), `找到 ${found.passages.length} 段条文`);
    opening.hidden = true;
    fill(results, h("p.tally.faint", tally, found.ship && t(`, ranked for: ${found.ship}`, `，按以下船舶排序：${found.ship}`)), notices(found.notices),
      found.passages.map((passage) => h("div.card", passageCard(passage))));
    announce(tally);
  });
}

function list() {
  listing.run(t("Loading…", "正在载入…"), async (signal) => {
    const { documents } = await get("v1/library", {}, signal);
    const words = t("tugs for a tanker while berthing", "油船靠泊需要几艘拖轮");
    const examples = documents.length > 0 ? [] : [[t("Add some made-up harbour rules and search them", "添加一份虚构的港口规则并检索"), () => add(async () => [await example("regulation.md")], words)]];
    fill(opening, intro(t("Search your own regulations", "检索你自己的法规"),
      t("Provisions for your kind of ship come first. A Chinese question finds English text.", "适用于本船的条文排在最前。用中文提问也能找到英文条文。"), examples));
    fill(shelf, documents.length === 0 && h("li.faint", t("The library is empty.", "法规库是空的。")), documents.map(documentRow));
  });
}

function documentRow({ name, instrument, edition, passages, unread_pages: unread }) {
  const drop = () => confirm(t(`Remove ${name} from the library, for everyone?`, `从法规库中移除 ${name}？所有用户都将无法再检索到它。`)) &&
    managing.run(t("Removing…", "正在移除…"), async () => {
      await remove("v1/library", { name });
      fill(changes);
      shown();
    });
  return h("li",
    h("span", h("strong", name), h("span.path", [instrument, edition, t(count(passages, "passage"), `${passages} 段`)].filter(Boolean).join(" · "))),
    unread.length > 0 && h("span.tag.danger", t(`${count(unread.length, "page")} not read`, `${unread.length} 页未能读取`)),
    button(".quiet", t("Remove", "移除"), drop, { "aria-label": t(`Remove ${name}`, `移除 ${name}`) }));
}

function add(files, thenSearch = question) {
  fill(changes);
  managing.run(t("Adding to the library…", "正在添加到法规库…"), async (signal, { encoding }) => {
    try {
      for (const file of await files()) await ingest(file, encoding, signal);
    } finally {
      question = thenSearch;
      shown();
    }
  });
}

async function ingest(file, encoding, signal) {
  const added = await post("v1/library", { file, encoding }, signal).catch((problem) => {
    problem.message = `${file.name}: ${problem.message}`;
    throw problem;
  });
  const done = added.replaced ? t(`${added.name} replaced the document of that name.`, `${added.name} 已替换同名文件。`) : t(`${added.name} was added.`, `已添加 ${added.name}。`);
  changes.append(h("div.stack", h("p.tally", done), notices(added.notices)));
  announce(done);
}
