// The frame of the page: its three parts and its two languages.

import { setup } from "./api.js";
import * as deadlines from "./deadlines/part.js";
import { button, fill, h } from "./dom.js";
import * as label from "./label/part.js";
import * as ship from "./ship/part.js";
import { lang, languageTag, setLang, t } from "./words.js";

const parts = { deadlines, label, ship };
/** The language in which each part was last drawn. A part keeps its work while another is shown. */
const drawnIn = {};

function show() {
  const current = Object.hasOwn(parts, location.hash.slice(1)) ? location.hash.slice(1) : "deadlines";
  document.title = `${parts[current].title()} · proviso`;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  for (const section of document.querySelectorAll("[data-part]")) {
    section.hidden = section.dataset.part !== current;
    if (section.hidden || drawnIn[current] === lang) continue;
    drawnIn[current] = lang;
    section.ariaLabel = parts[current].title();
    parts[current].draw(section);
  }
}

function drawFrame() {
  const other = lang === "zh" ? "en" : "zh";
  document.documentElement.lang = languageTag(lang);
  fill(document.querySelector("header"),
    h("span.brand", h("img", { src: "icon.svg", alt: "" }), h("span", "proviso")),
    h("nav", { "aria-label": t("Checks", "功能") }, Object.entries(parts).map(([name, part]) => h("a", { href: `#${name}` }, part.title()))),
    button(".quiet", t("中文", "English"), () => switchTo(other), { id: "language", lang: languageTag(other) }));
  fill(document.querySelector("footer"),
    h("span", t("proviso supports a professional's judgement and does not replace it.", "proviso 仅供专业人员参考，不能代替其判断。")),
    h("a", { href: "openapi.json" }, "API"));
  show();
}

function switchTo(language) {
  setLang(language);
  drawFrame();
  document.getElementById("language").focus();
}

// A file dropped beside its target would otherwise replace the page, and the work on it.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("hashchange", show);
drawFrame();
setup(); // Asks for the token now, not in the middle of an upload.
