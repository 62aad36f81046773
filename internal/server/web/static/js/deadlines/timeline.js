// Each dated bar as a line from its event to its due date.

import { button, h, notices } from "../dom.js";
import { downloadButtons } from "../start.js";
import { count, t } from "../words.js";

const dayLength = 24 * 60 * 60 * 1000;

/** Counts days from 1970. Dates have no time zone, so all are read as UTC. */
const dayOf = (iso) => Date.parse(iso.slice(0, 10)) / dayLength;

function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / dayLength;
}

function formatDay(day, year) {
  return new Date(day * dayLength).toLocaleDateString(t("en-GB", "zh-CN"), { timeZone: "UTC", day: "numeric", month: "short", year });
}

export const shortDate = (iso) => `${formatDay(dayOf(iso), "numeric")} ${iso.slice(11, 16)}`.trim();

export function timeline(contract, { onchoose, onexport }) {
  const bars = new Map(contract.view.groups.flatMap(({ level, entries }) =>
    entries.filter((entry) => entry.unit).map((entry) => [entry.id, { ...entry, level }])));
  const dues = contract.dues.filter((due) => due.date);
  const refused = [...contract.faults.keys()].join(", ");
  const warning = refused && notices([t(`No due date for ${refused}: open the entry to see why.`, `${refused} 未能算出到期日，原因见该条目。`)]);
  if (dues.length === 0) return warning || h("p.faint.narrow-only", t("Open a bar in the register and type the date of its event.", "请在时限清单中展开一项，并输入事件日期。"));

  const scale = new Scale(dues.flatMap((due) => [due.event, due.date, due.latest || due.date].map(dayOf)));
  const matter = h("input", {
    value: contract.matter, oninput: () => (contract.matter = matter.value), "aria-label": t("Name of the claim, for calendar entries", "索赔事项名称，用于日历条目"),
    placeholder: t("Claim name (optional)", "事项名称（可不填）"),
  });
  return [warning, h("section.timeline.card",
    h("div.heading", h("h2", t("Due dates", "到期日")), h("div.row", matter, downloadButtons([["ics", t("Calendar", "日历")]], onexport))),
    h("ul", dues.map((due) => h("li", row(due, bars.get(due.id), scale, onchoose)))),
    axis(scale))];
}

class Scale {
  constructor(days) {
    const length = Math.max(...days) - Math.min(...days);
    const near = days.some((day) => Math.abs(day - today()) <= Math.max(length, 7));
    if (near) days.push(today());
    const margin = Math.max(1, Math.round((Math.max(...days) - Math.min(...days)) / 20));
    this.first = Math.min(...days) - margin;
    this.last = Math.max(...days) + margin;
    this.showsToday = this.first <= today() && today() <= this.last;
  }

  #percent(days) {
    return `${(100 * days) / (this.last - this.first)}%`;
  }

  at(day) {
    return { left: this.#percent(day - this.first) };
  }

  between(a, b) {
    return { ...this.at(Math.min(a, b)), width: this.#percent(Math.abs(b - a)) };
  }
}

function row(due, bar, scale, onchoose) {
  const [event, date, latest] = [due.event, due.date, due.latest || due.date].map(dayOf);
  return button(`.lane.is-${bar.level}`, [
    h("span.what", h("span.id", due.id), h("span.gist", due.heading || bar.limit)),
    h("span.track", { "aria-hidden": true },
      scale.showsToday && h("i.today", { style: scale.at(today()) }),
      latest > date && h("i.leeway", { style: scale.between(date, latest) }),
      h("i.period", { style: scale.between(event, date) }),
      h("i.event", { style: scale.at(event) }),
      h("i.end", { style: scale.at(date) })),
    h("span.when", h("strong", shortDate(due.date)), h("span.faint", remaining(date - today()),
      due.amended && t(", if amended", "（按修改后）"), due.provisional && t(", provisional", "（暂定）"))),
  ], () => onchoose(bar.anchor), { title: due.line });
}

function remaining(days) {
  if (days < 0) return h("span.danger", t(`${count(-days, "day")} ago`, `已过 ${-days} 天`));
  if (days === 0) return h("span.danger", t("today", "今天"));
  return t(`in ${count(days, "day")}`, `还有 ${days} 天`);
}

function axis(scale) {
  const length = scale.last - scale.first;
  const ticks = new Set([0.1, 0.37, 0.63, 0.9].map((share) => Math.round(scale.first + share * length)));
  const clear = [...ticks].filter((day) => !scale.showsToday || Math.abs(day - today()) > length / 6);
  return h("div.lane.axis", { "aria-hidden": true }, h("span.track",
    clear.map((day) => h("span", { style: scale.at(day) }, formatDay(day, length > 300 ? "2-digit" : undefined))),
    scale.showsToday && h("span.now", { style: scale.at(today()) }, t("Today", "今天"))));
}
