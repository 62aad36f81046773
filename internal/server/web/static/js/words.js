// The language of the page. Each wording stands beside its twin, where it is used.

const key = "proviso-language";

export let lang = localStorage.getItem(key) ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export function setLang(chosen) {
  lang = chosen;
  localStorage.setItem(key, chosen);
}

export const t = (en, zh) => (lang === "zh" ? zh : en);

export const languageTag = (code) => (code === "zh" ? "zh-Hans" : "en");

export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
