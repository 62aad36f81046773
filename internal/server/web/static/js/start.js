// The opening screen of a part, and the ways in which files go in and come out.

import { button, field, form, h } from "./dom.js";
import { t } from "./words.js";

export function startScreen({ title, lead, points, examples, status }, ...ways) {
  return h("div.start",
    h("div.pitch",
      h("h1", title),
      h("p.lead", lead),
      h("ul.points", points.map((point) => h("li", point))),
      exampleButtons(examples)),
    h("div.card.stack", status.element, ways));
}

/** Makes buttons from [label, action] pairs. */
export function exampleButtons(examples) {
  return h("div.examples", h("h2.eyebrow", t("Try an example", "试试示例")),
    h("div.row", examples.map(([label, action]) => button(".example", label, action))));
}

export function dropZone({ prompt, kinds, multiple = false }, onfiles) {
  const input = h("input.unseen", { type: "file", multiple, onchange: () => hand(input.files) });
  const zone = h("label.drop", {
    ondragover: () => zone.classList.add("over"),
    ondragleave: () => zone.classList.remove("over"),
    ondrop: (event) => {
      event.stopPropagation();
      event.preventDefault();
      zone.classList.remove("over");
      hand(event.dataTransfer.files);
    },
  }, input, h("strong", prompt), h("span.faint", kinds));
  function hand(list) {
    const files = [...list];
    input.value = ""; // The same file may be chosen again once it is corrected.
    if (files.length > 0) onfiles(files);
  }
  return zone;
}

export function pasteForm({ label, action, name }, onfiles) {
  const text = h("textarea", { rows: 5, required: true });
  return form(".stack.paste", () => onfiles([new File([text.value], name)]), field(label, text), h("button.primary", action));
}

/** Makes the buttons that download a result, from [format, label] pairs. */
export function downloadButtons(formats, onsave) {
  return formats.map(([format, label]) => button(".download", label, () => onsave(format), { "data-format": format, "aria-label": t(`Download ${label}`, `下载${label}`) }));
}

/** Lets files be dropped anywhere on an element. */
export function acceptDrops(element, onfiles) {
  element.ondrop = (event) => event.dataTransfer.files.length > 0 && onfiles([...event.dataTransfer.files]);
}
