// The selected entry in full, with the form for its event date.

import { announce, button, field, fill, form, h, notices, select, terms } from "../dom.js";
import { Status } from "../status.js";
import { t } from "../words.js";

/** One count runs at a time, whichever entry began it. */
const status = new Status();

export function entryDetails(entry, contract, { calendars, ondated, onshow }) {
  return h("div.details",
    entry.where && h("p.where", entry.where),
    notices(entry.amendments, entry.shortened ? ".danger" : ""),
    terms(entry.facts),
    notices(entry.cautions),
    button(".link.narrow-only", t("Show in the contract", "在原文中查看"), onshow),
    entry.unit && dateForm(entry, contract, calendars, ondated));
}

function dateForm(entry, contract, calendars, ondated) {
  const result = h("div.result", { id: "due-result" });
  const date = h("input", {
    name: "event", value: contract.events.get(entry.id) ?? "", autocomplete: "off", "aria-describedby": "due-result",
    placeholder: entry.unit === "hour" ? "YYYY-MM-DD hh:mm" : "YYYY-MM-DD",
  });
  const holidays = h("textarea", { rows: 3, value: contract.holidays, placeholder: "2026-12-24\n2026-12-28 - 2026-12-31" });
  const calendar = select([["", t("None", "未指定")], ...calendars], contract.calendar, count, { name: "calendar" });

  function count() {
    if (date.value.trim()) contract.events.set(entry.id, date.value);
    else contract.events.delete(entry.id);
    Object.assign(contract, { calendar: calendar.value, holidays: holidays.value });
    status.run(t("Counting…", "正在计算…"), async (signal) => {
      try {
        await contract.count(signal);
      } finally {
        ondated();
        announce(drawResult());
      }
    });
  }
  function drawResult() {
    const fault = contract.faults.get(entry.id);
    const due = contract.dues.find(({ id }) => id === entry.id);
    date.ariaInvalid = Boolean(fault);
    fill(result, fault && notices([fault], ".danger"), due && [h("p.due-line", h("span", t("Due", "到期")), withWholeDates(due.line)), terms(due.counting)]);
    return fault ?? due?.line ?? "";
  }

  drawResult();
  return form(".date-form", count,
    h("div.inputs", field(t("Event date", "事件日期"), date), field(t("Working days", "工作日历"), calendar), h("button.primary", t("Count", "计算"))),
    h("details", { open: contract.holidays !== "" }, h("summary", t("Your own holidays", "自定义节假日")), field(t("A date or a range to a line", "每行一个日期或一段日期"), holidays)),
    status.element, result);
}

/** Marks the dates of a line, so that none is broken at its hyphens. */
function withWholeDates(line) {
  return line.split(/(\d{4}-\d\d-\d\d)/).map((piece, i) => (i % 2 ? h("time", piece) : piece));
}
