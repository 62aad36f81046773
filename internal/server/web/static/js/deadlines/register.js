// The list of bars, with its filters. Only the selected entry is built in full, which keeps a long contract quick.

import { announce, button, h, select } from "../dom.js";
import { languageTag, t } from "../words.js";
import { shortDate } from "./timeline.js";

/** A bar on "either party" binds the one that is chosen too. "Party A" is a name. */
const anyParty = /\bpart(y|ies)\b(?! [a-d]\b)|[一双各对]方|当事人/;

export class Register {
  #rows = new Map();
  #groups;
  #hidden = h("p.hidden-count");
  #selected;

  constructor(view, filter, { details, onselect }) {
    Object.assign(this, { filter, details, onselect });
    this.#groups = view.groups.map((group) => this.#group(group, view));
    const empty = h("p.faint", t("The rules found no time bar. Read the contract before you rely on that.", "规则未发现时限。据此行事前，请通读合同。"));
    const list = h("div.entries", { onkeydown: (event) => this.#step(event) }, view.groups.length === 0 && empty, this.#groups.map(({ element }) => element));
    this.element = h("section.register", { "aria-label": t("Register", "时限清单") }, view.groups.length > 0 && this.#filters(view), this.#hidden, list);
    this.#applyFilter();
  }

  #group(group, view) {
    const rows = group.entries.map((entry) => this.#row(entry, languageTag(view.text_lang)));
    const element = h("section.group", { class: `is-${group.level}` }, h("h2", group.title, h("small", group.meaning)), h("ul", rows.map((row) => row.element)));
    return { level: group.level, rows, element };
  }

  #row(entry, lang) {
    const due = h("span.due");
    const summary = button(".summary", [
      h("span.line", h("span.id", entry.id || "§"), h("strong", { lang }, entry.limit), tags(entry), due),
      h("span.gist", { lang }, entry.gist),
    ], () => this.select(this.#selected === row ? undefined : entry.anchor), { "aria-expanded": false, "data-id": entry.id });
    const row = { entry, summary, due, element: h("li.entry", summary) };
    this.#rows.set(entry.anchor, row);
    return row;
  }

  #filters(view) {
    const { filter } = this;
    const changed = () => announce(this.#applyFilter());
    const toggles = view.groups.map(({ level, entries }) => {
      const onchange = (event) => {
        filter.hiddenLevels[event.target.checked ? "delete" : "add"](level);
        changed();
      };
      return h("label.toggle", { class: `is-${level}` }, h("input", { type: "checkbox", name: level, checked: !filter.hiddenLevels.has(level), onchange }),
        levelName(level), h("b", `${entries.length}`));
    });
    const party = select([["", t("All parties", "全部主体")], ...parties(view)], filter.party, (chosen) => {
      filter.party = chosen;
      changed();
    }, { name: "party", "aria-label": t("Party", "主体") });
    return h("div.filters", { role: "group", "aria-label": t("Filters", "筛选") }, toggles, party);
  }

  /** Says how much is hidden, so that a filtered list never passes for the whole. */
  #applyFilter() {
    const { hiddenLevels, party } = this.filter;
    let hidden = 0;
    let unnamed = 0;
    for (const { level, rows, element } of this.#groups) {
      for (const row of rows) {
        row.element.hidden = hiddenLevels.has(level) || !(names(row.entry.folded, party) || anyParty.test(row.entry.folded));
        hidden += row.element.hidden;
        unnamed += row.element.hidden && !hiddenLevels.has(level) && !row.entry.party;
      }
      element.hidden = rows.every((row) => row.element.hidden);
    }
    const ofThem = unnamed > 0 ? t(`, of which ${unnamed} name no party`, `，其中 ${unnamed} 项未写明主体`) : "";
    this.#hidden.hidden = hidden === 0;
    return (this.#hidden.textContent = t(`The filter hides ${hidden}${ofThem}.`, `已隐藏 ${hidden} 项${ofThem}。`));
  }

  /** Moves between entries with the arrow keys. */
  #step(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !event.target.matches(".summary")) return;
    const shown = [...this.element.querySelectorAll(".entry:not([hidden]) > .summary")];
    shown[shown.indexOf(event.target) + step]?.focus();
    event.preventDefault();
  }

  select(anchor) {
    if (this.#selected) {
      this.#selected.element.lastChild.remove();
      this.#selected.element.classList.remove("selected");
      this.#selected.summary.ariaExpanded = false;
    }
    const row = (this.#selected = this.#rows.get(anchor));
    if (row) {
      row.element.hidden = row.element.closest(".group").hidden = false;
      row.element.classList.add("selected");
      row.element.append(this.details(row.entry));
      row.summary.ariaExpanded = true;
      row.element.scrollIntoView({ block: "nearest" });
    }
    this.onselect(anchor);
  }

  reveal() {
    this.#selected?.element.scrollIntoView({ block: "nearest" });
    this.#selected?.summary.focus({ preventScroll: true });
  }

  showDues(dues) {
    const dates = new Map(dues.map((due) => [due.id, due.date]));
    for (const { entry, due } of this.#rows.values()) {
      const date = entry.unit && dates.get(entry.id);
      if (date || due.firstChild) due.textContent = date ? shortDate(date) : "";
    }
  }
}

function levelName(level) {
  return { hard_bar: t("Hard", "硬性"), other: t("Other", "其他"), soft_bar: t("Soft", "一般"), advisory: t("Advisory", "建议") }[level];
}

function tags(entry) {
  const shorter = entry.amends ? t("may shorten another", "可能缩短通用条款") : t("may be shorter", "可能被缩短");
  const changed = entry.amends ? t("may change another", "可能修改通用条款") : t("may differ", "可能被修改");
  const amended = entry.shortened ? h("span.tag.danger", shorter) : h("span.tag.caution", changed);
  return [entry.amendments.length > 0 && amended, entry.ocr && h("span.tag.caution", "OCR"), entry.model && h("span.tag.model", t("model", "模型"))];
}

/** Returns the parties that are named most, as [folded, label] pairs. */
function parties(view) {
  const found = new Map();
  for (const { party, folded } of view.groups.flatMap((group) => group.entries)) {
    if (!party || anyParty.test(folded)) continue;
    const key = folded.replace(/^the /, "");
    if (!found.has(key)) found.set(key, { key, label: party.replace(/^the /i, ""), uses: 0 });
    found.get(key).uses++;
  }
  return [...found.values()].sort((a, b) => b.uses - a.uses).slice(0, 20).map(({ key, label }) => [key, label]);
}

/** Reports whether folded text names a party. "Contractor" is not in "Subcontractor". */
function names(folded, party) {
  for (let at = folded.indexOf(party); at >= 0; at = folded.indexOf(party, at + 1)) {
    if (at === 0 || !/[a-z]{2}/.test(folded[at - 1] + party[0])) return true;
  }
  return false;
}
