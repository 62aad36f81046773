// Lets the user retype what OCR misread, without losing the place of each line on the picture.

import { button, field, form, h } from "../dom.js";
import { t } from "../words.js";
import { pageName, picture } from "./artwork.js";

export function correctionForm(label, oncheck, oncancel) {
  const last = Math.max(1, ...label.blocks.map((block) => block.source_page), ...Object.keys(label.images));
  const pages = Array.from({ length: last }, (_, i) => {
    const lines = linesOf(label, i + 1);
    const text = h("textarea", { lang: "zh-Hans", spellcheck: "false", rows: Math.min(lines.length + 2, 30), value: lines.map(({ text }) => text).join("\n") });
    return { number: i + 1, lines, text };
  });
  const check = () => oncheck(pages.map(({ lines, text }) => withBoxes(text.value.split("\n"), lines)));
  return form(".stack", check,
    h("div.heading", h("h2", t("Correct the text", "修改文字")),
      h("div.row", button(".quiet", t("Cancel", "取消"), oncancel), h("button.primary", t("Check again", "重新检查")))),
    pages.map(({ number, text }) => h("div.panel", picture(label, number), field(pages.length > 1 ? pageName(number) : t("Text of the label", "标签文字"), text))));
}

/** Returns a page's lines with their boxes or, where there are none, its blocks with blank lines between them. */
function linesOf(label, page) {
  const lines = (label.request.raw_text_lines ?? []).filter((line) => line.source_page === page);
  if (lines.some((line) => line.bbox)) return lines;
  const blocks = label.blocks.filter((block) => block.source_page === page);
  return blocks.map((block) => block.text_raw).join("\n\n").split("\n").map((text) => ({ text }));
}

/**
 * Gives each line the box of the line that it was. An unchanged line is found by its text. Those
 * between two unchanged ones keep their boxes only if there are as many of them as before.
 */
function withBoxes(texts, before) {
  const lines = texts.map((text) => ({ text }));
  let [from, oldFrom] = [0, 0];
  const pairUpTo = (to, oldTo) => {
    if (to - from === oldTo - oldFrom) lines.slice(from, to).forEach((line, i) => (line.bbox = before[oldFrom + i].bbox));
    [from, oldFrom] = [to + 1, oldTo + 1];
  };
  for (const [i, line] of lines.entries()) {
    const old = before.findIndex(({ text }, j) => j >= oldFrom && text === line.text);
    if (old < 0) continue;
    line.bbox = before[old].bbox;
    pairUpTo(i, old);
  }
  pairUpTo(lines.length, before.length);
  return lines;
}
