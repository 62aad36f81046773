// Builds elements. Every string becomes a text node, so nothing that a document or a model says can become markup.

/**
 * Makes an element from "tag.class.class", optional attributes, and children.
 * Attributes named on… are listeners. Children may be nested in arrays; false, null and "" are left out.
 */
export function h(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  fill(element, children);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  return element;
}

function setAttribute(element, name, value) {
  if (value === undefined) return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name === "class") element.className += ` ${value}`;
  else if (name === "style") Object.assign(element.style, value);
  else if (name === "value") element.value = value;
  else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
  else element.toggleAttribute(name, value);
}

/** Replaces the children of an element, and returns it. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child) element.append(child);
  }
  return element;
}

export function button(spec, label, onclick, attributes = {}) {
  return h(`button${spec}`, { type: "button", onclick, ...attributes }, label);
}

export function form(spec, onsubmit, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit(event);
  };
  return h(`form${spec}`, { onsubmit: submit }, children);
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

/** Makes a drop-down list from [value, label] pairs. */
export function select(options, value, onchoose, attributes = {}) {
  const onchange = (event) => onchoose(event.target.value);
  return h("select", { value, onchange, ...attributes }, options.map(([value, label]) => h("option", { value }, label)));
}

/** Makes a row of buttons of which one is pressed, from [value, label] pairs. */
export function segments(label, options, value, onchoose) {
  const buttons = options.map(([option, text]) =>
    button("", text, () => press(option), { "aria-pressed": option === value, "data-value": option }));
  function press(option) {
    for (const each of buttons) each.setAttribute("aria-pressed", each.dataset.value === option);
    onchoose(option);
  }
  return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

/** Makes a description list from [term, description] pairs. */
export function terms(pairs) {
  return pairs.length > 0 && h("dl", pairs.map(([term, description]) => [h("dt", term), h("dd", description)]));
}

/** Makes one box of any notices. */
export function notices(texts, spec = "") {
  return texts?.length > 0 && h(`div.notice${spec}`, texts.map((text) => h("p", text)));
}

/** Tells a screen reader what has changed. */
export function announce(message) {
  document.getElementById("announcer").textContent = message;
}

export const isNarrow = () => matchMedia("(max-width: 56rem)").matches;
