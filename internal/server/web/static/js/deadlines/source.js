// The contract's text, with the evidence highlighted. The server has cut it into runs, so no offsets are counted here.

import { h } from "../dom.js";
import { languageTag, t } from "../words.js";

/** Blocks to a chunk. The browser lays out only the chunks that are in view. */
const chunkSize = 30;

export class SourceText {
  #targets = new Map();
  #links = new WeakMap();
  #shown;

  constructor(view, onchoose) {
    const chunks = [];
    for (let i = 0; i < view.blocks.length; i += chunkSize) {
      chunks.push(h("div.chunk", view.blocks.slice(i, i + chunkSize).map((block) => this.#block(block))));
    }
    const onclick = ({ target }) => this.#links.has(target) && onchoose(this.#links.get(target));
    const text = h("div.text", { role: "region", tabindex: 0, "aria-label": t("Contract text", "合同原文"), lang: languageTag(view.text_lang), onclick }, chunks);
    this.element = h("div.source.card", text, legend());
  }

  #block({ page, warning, rows, runs = [] }) {
    if (page) return h("p.page", { class: warning ? "warning" : undefined }, page);
    if (rows) return h("div.scrolls", h("table", h("tbody", rows.map((cells) => h("tr", cells.map((cell) => h("td", this.#runs(cell))))))));
    return h(runs.length === 1 && runs[0].class === "heading" ? "p.title" : "p", this.#runs(runs));
  }

  #runs(runs) {
    return runs.map(({ text, class: kinds, link, targets = [] }) => {
      if (!kinds) return text;
      const element = h(link ? "mark" : "span", { class: kinds.replace(/\S+/g, "as-$&") }, text);
      if (link) this.#links.set(element, link);
      for (const anchor of targets) this.#targets.set(anchor, element);
      return element;
    });
  }

  show(anchor) {
    this.#shown?.classList.remove("current");
    this.#shown = this.#targets.get(anchor);
    this.#shown?.classList.add("current");
    this.reveal();
  }

  /** Scrolls again once the chunks around the place have their true heights. */
  reveal() {
    const scroll = () => this.#shown?.scrollIntoView({ block: "center" });
    scroll();
    requestAnimationFrame(() => requestAnimationFrame(scroll));
  }
}

function legend() {
  const kinds = { hard_bar: t("hard bar", "硬性时限"), soft_bar: t("soft bar", "一般时限"), advisory: t("advisory", "建议"), other: t("other limit", "其他失权"),
    trigger: t("trigger", "起算事件"), loss: t("consequence", "后果") };
  return h("p.legend", { "aria-hidden": true }, Object.entries(kinds).map(([kind, name]) => h("span", { class: `as-${kind}` }, name)));
}
