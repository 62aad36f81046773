// Shows work in progress, and why it failed.

import { Problem } from "./api.js";
import { button, fill, form, h } from "./dom.js";
import { t } from "./words.js";

export class Status {
  element = h("div.status", { "aria-live": "polite" });
  #running;

  /**
   * Runs job(signal, reading). A later run cancels it, so a slow answer never replaces a newer one.
   * If a file needs an encoding or a column, the user can run the job again with that in reading.
   */
  async run(message, job, reading = {}) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    fill(this.element, h("p.busy", message));
    try {
      await job(signal, reading);
      if (!signal.aborted) fill(this.element);
    } catch (error) {
      if (signal.aborted) return;
      fill(this.element, failure(error, (chosen) => this.run(message, job, { ...reading, ...chosen })));
      this.element.scrollIntoView({ block: "nearest" });
      if (!(error instanceof Problem)) throw error;
    }
  }

  cancel() {
    this.#running?.abort();
    fill(this.element);
  }
}

/** Where the server names a flag of the command line, the page asks for the same thing. */
function failure({ message, field }, retry) {
  if (message.includes("--encoding")) return chooseEncoding(retry);
  const lead = field === "file" ? t("The file was not read: ", "文件未能读取：") : "";
  return [h("p.notice.danger", { role: "alert" }, lead, message), message.includes("--column") && chooseColumn(retry)];
}

function chooseEncoding(retry) {
  const encodings = {
    gb18030: t("Simplified Chinese (GB18030)", "简体中文（GB18030）"),
    big5: t("Traditional Chinese (Big5)", "繁体中文（Big5）"),
    "windows-1252": t("Western (Windows-1252)", "西欧（Windows-1252）"),
  };
  return h("div.notice.row", { role: "alert" }, t("The file's encoding is not UTF-8. Read it as:", "文件不是 UTF-8 编码，请选择其编码："),
    Object.entries(encodings).map(([encoding, label]) => button("", label, () => retry({ encoding }))));
}

function chooseColumn(retry) {
  const label = t("Heading of the column with the text", "标签文字所在列的标题");
  const input = h("input", { name: "column", required: true, placeholder: label, "aria-label": label });
  return form(".field-row", () => retry({ column: input.value }), input, h("button", t("Read again", "重新读取")));
}
