// What is known of the ship: shown, editable, and sent with every request.

import { button, fill, h, isNarrow, select } from "../dom.js";
import { t } from "../words.js";

const alwaysShown = ["ship_type", "gross_tonnage", "constructed"];
/** The facts also carry a conversation's open question, under keys that are no field. */
let known = {};
let fields = [];
let redraw = () => {};

export const allFacts = () => ({ ...known });

export function shipFacts() {
  return Object.fromEntries(Object.entries(known).filter(([name]) => fields.some((field) => field.name === name && field.about === "ship")));
}

export function setFacts(facts) {
  known = { ...facts };
  redraw();
}

export function factsPanel(described, onchange) {
  fields = described;
  const added = new Set(alwaysShown);
  const [brief, controls] = [h("span.gist"), h("div.controls")];
  const set = (name, value) => {
    added.add(name);
    if (value) known[name] = value;
    else delete known[name];
    drawBrief();
    onchange();
  };
  const add = (name) => {
    added.add(name);
    redraw();
    controls.querySelector(`[name="${name}"]`).focus();
  };
  const forget = () => {
    setFacts({});
    onchange();
  };
  function drawBrief() {
    brief.textContent = fields.filter(({ name, about }) => about === "ship" && known[name]).map((field) => wording(field, known[field.name])).join(" · ");
  }
  redraw = () => {
    const focused = controls.contains(document.activeElement) && document.activeElement.name;
    const shown = fields.filter(({ name }) => added.has(name) || known[name]);
    const others = fields.filter((field) => field.about === "ship" && !shown.includes(field));
    fill(controls, shown.map((field) => control(field, set)),
      select([["", t("Add a fact…", "添加参数…")], ...others.map(({ name, label }) => [name, capitalised(label)])], "", add, { name: "add", "aria-label": t("Add a fact", "添加参数") }),
      button(".link", t("Start with another ship", "换一艘船"), forget, { name: "forget" }));
    if (focused) controls.querySelector(`[name="${focused}"]`)?.focus({ preventScroll: true });
    drawBrief();
  };
  redraw();
  return h("details.facts.card", { open: !isNarrow() }, h("summary", h("h2", t("The ship", "船舶参数")), brief), controls);
}

function control(field, set) {
  const { name, label, unit, kind, choices } = field;
  const value = known[name] ?? "";
  let input;
  if (choices) {
    // A question may leave a choice open, as in "not tanker".
    const open = value && !choices.some((choice) => choice.value === value) ? [[value, value]] : [];
    input = select([["", t("Not given", "未提供")], ...open, ...choices.map((choice) => [choice.value, capitalised(choice.label)])], value, (chosen) => set(name, chosen), { name });
  } else {
    input = h("input", { name, value, autocomplete: "off", placeholder: kind === "date" ? "YYYY / YYYY-MM-DD" : "", onchange: () => set(name, input.value.trim()) });
  }
  return h("label.field", h("span", capitalised(label), unit && ` (${unit})`), input);
}

function wording({ label, unit, kind, choices }, value) {
  const chosen = choices?.find((choice) => choice.value === value)?.label ?? value;
  if (kind === "choice") return chosen;
  return unit ? `${chosen} ${unit}` : `${label} ${chosen}`;
}

const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
