// Asks for the server's token. It is kept for this tab alone, and only ever travels in a header.

import { field, form, h } from "./dom.js";
import { t } from "./words.js";

const key = "proviso-token";
let asking;

export function authorization() {
  const token = sessionStorage.getItem(key);
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Resolves once a token is given. Requests that wait at the same time share one dialog. */
export function askForToken({ refused }) {
  return (asking ??= new Promise((resolve) => {
    const input = h("input", { type: "password", required: true, pattern: "[ -~]+", autocomplete: "current-password" });
    const accept = () => {
      sessionStorage.setItem(key, input.value.trim());
      dialog.remove();
      asking = undefined;
      resolve();
    };
    const dialog = h("dialog", { "aria-labelledby": "token-title", onclose: () => dialog.isConnected && dialog.showModal() },
      form(".stack", accept,
        h("h2", { id: "token-title" }, t("This server needs its token", "请输入访问令牌")),
        h("p.faint", t("Whoever runs the server can give it to you. It is forgotten when you close this tab.", "令牌请向服务器管理员索取。关闭本标签页后即被清除。")),
        refused && h("p.notice.danger", { role: "alert" }, t("That token was refused.", "令牌不正确。")),
        field(t("Token", "令牌"), input),
        h("button.primary", t("Continue", "继续"))));
    document.body.append(dialog);
    dialog.showModal();
  }));
}
