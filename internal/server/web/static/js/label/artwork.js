// The label itself: its pictures and the text that was read, with the findings marked on both.

import { button, h } from "../dom.js";
import { t } from "../words.js";
import { badge } from "./findings.js";

export function artwork(label, findings, onedit) {
  const placed = findings.filter(({ place }) => place);
  const pages = [...new Set(label.blocks.map((block) => block.source_page))];
  return [
    h("div.heading",
      h("h2", t("The label", "标签内容"), label.request.ocr && h("span.tag.caution", t("read by OCR", "OCR 识别"))),
      button(".correct", t("Correct the text", "修改文字"), onedit)),
    pages.map((page) => [
      pages.length > 1 && h("h3.eyebrow", pageName(page)),
      h("div.panel",
        picture(label, page, placed.filter(({ place }) => place.source_page === page)),
        h("div.label-text", { lang: "zh-Hans" }, label.blocks.map((block, i) =>
          block.source_page === page && h("p", marked(block.text_raw, placed.filter(({ place }) => place.block === i)))))),
    ]),
  ];
}

export const pageName = (page) => t(`Page ${page}`, `第 ${page} 面`);

export function picture(label, page, findings = []) {
  const data = label.images[page];
  if (!data) return false;
  const src = `data:image/${data.startsWith("/9j/") ? "jpeg" : "png"};base64,${data}`;
  return h("figure", h("img", { src, alt: t(`Picture of page ${page}`, `第 ${page} 面的图片`) }), frames(findings));
}

/** Draws one frame for each box, numbered with the findings that begin in it. */
function frames(findings) {
  const byBox = new Map();
  for (const finding of findings) {
    for (const [i, box] of finding.place.boxes.entries()) {
      const key = JSON.stringify(box);
      if (!byBox.has(key)) byBox.set(key, { box, covering: [], beginning: [] });
      byBox.get(key).covering.push(finding);
      if (i === 0) byBox.get(key).beginning.push(finding);
    }
  }
  return [...byBox.values()].map(({ box, covering, beginning }) => {
    const style = { left: `${100 * box.x}%`, top: `${100 * box.y}%`, width: `${100 * box.w}%`, height: `${100 * box.h}%` };
    return h("span.frame", { ...markOf(covering), style, "aria-hidden": true }, h("span.badges", beginning.map(badge)));
  });
}

function markOf(findings) {
  return { "data-findings": findings.map(({ number }) => number).join(" "), class: findings.every(({ upcoming }) => upcoming) ? "upcoming" : undefined };
}

/** Cuts a block wherever a finding starts or ends. Offsets count code points, so the text is not sliced as a string. */
function marked(text, findings) {
  const characters = Array.from(text);
  const cuts = [...new Set([0, characters.length, ...findings.flatMap(({ place }) => [place.start, place.end])])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, i) => {
    const stretch = characters.slice(cuts[i], end).join("");
    const covering = findings.filter(({ place }) => place.start < end && end <= place.end);
    if (covering.length === 0) return stretch;
    return [h("mark", markOf(covering), stretch), covering.filter(({ place }) => place.end === end).map(badge)];
  });
}
