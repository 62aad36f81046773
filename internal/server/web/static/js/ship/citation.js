// Text with a button that copies it.

import { announce, button, h } from "../dom.js";
import { t } from "../words.js";

export function citation(text) {
  const shown = h("cite", text);
  const copy = button(".link", t("Copy", "复制"), async () => {
    getSelection().selectAllChildren(shown);
    // Browsers offer the clipboard to HTTPS and localhost alone, and a team's server may be neither.
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false) || document.execCommand("copy");
    announce((copy.textContent = copied ? t("Copied", "已复制") : t("Selected: copy it by hand", "已选中，请手动复制")));
    setTimeout(() => (copy.textContent = t("Copy", "复制")), 3000);
  });
  return h("p.citation", shown, copy);
}
