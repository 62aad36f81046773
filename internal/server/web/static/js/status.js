// Shows work in progress, and why it failed.

import { Problem } from "./api.js";
import { button, fill, h } from "./dom.js";
import { t } from "./words.js";

export class Status {
  element = h("div.status", { "aria-live": "polite" });
  #running;

  /**
   * Runs job(signal, encoding). A later run cancels it, so a slow answer never replaces a newer one.
   * If a file turns out not to be UTF-8, the user can run the job again with an encoding.
   */
  async run(message, job, encoding) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    fill(this.element, h("p.busy", message));
    try {
      await job(signal, encoding);
      if (!signal.aborted) fill(this.element);
    } catch (error) {
      if (signal.aborted) return;
      fill(this.element, failure(error, (chosen) => this.run(message, job, chosen)));
      this.element.scrollIntoView({ block: "nearest" });
      if (!(error instanceof Problem)) throw error;
    }
  }

  cancel() {
    this.#running?.abort();
    fill(this.element);
  }
}

function failure(error, retry) {
  if (!error.message.includes("--encoding")) return h("p.notice.danger", { role: "alert" }, error.message);
  const encodings = [["gb18030", t("Simplified Chinese (GB18030)", "简体中文（GB18030）")], ["big5", t("Traditional Chinese (Big5)", "繁体中文（Big5）")],
    ["windows-1252", t("Western (Windows-1252)", "西欧（Windows-1252）")]];
  return h("div.notice.row", { role: "alert" }, t("The file's encoding is not UTF-8. Read it as:", "文件不是 UTF-8 编码，请选择其编码："),
    encodings.map(([name, label]) => button("", label, () => retry(name))));
}
