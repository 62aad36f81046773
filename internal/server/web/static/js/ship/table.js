// A fire table, with the row, column and cell that were read.

import { h } from "../dom.js";
import { t } from "../words.js";

export function fireTable(table, cells, { open }) {
  const inRow = (row) => cells.some((cell) => cell.row === row);
  const inColumn = (column) => cells.some((cell) => cell.column === column);
  const marked = (is) => ({ class: is ? "marked" : undefined });

  const head = h("tr", h("td.corner", table.division === "deck" && t("below ↓  above →", "下方 ↓  上方 →")),
    table.headings.map((heading, i) => h("th", { scope: "col", title: heading, "aria-label": `(${i + 1}) ${heading}`, ...marked(inColumn(i + 1)) }, `(${i + 1})`)));
  const rows = table.cells.map((row, r) => h("tr", marked(inRow(r + 1)),
    h("th", { scope: "row" }, `(${r + 1}) `, h("span", table.headings[r])),
    row.map((printed, c) => {
      const read = cells.some((cell) => cell.row === r + 1 && cell.column === c + 1);
      return read ? h("td.read", { "aria-current": true }, rating(printed)) : h("td", marked(inColumn(c + 1)), rating(printed));
    })));

  const name = `${t("Table", "表")} ${table.id}`;
  const element = h("details.fire-table", { open, ontoggle: () => centreOnCell(element) },
    h("summary", h("strong", name), ` ${table.title}`),
    h("div.scrolls", { role: "region", tabindex: 0, "aria-label": name }, h("table", h("thead", head), h("tbody", rows))),
    table.notes.length > 0 && h("details", h("summary", t("Notes to the table", "表注")),
      h("dl", table.notes.map(({ letter, text }) => [h("dt", letter), h("dd", text)]))));
  return element;
}

/** Raises the footnote letters of a cell such as "A-0^d/B-0". */
function rating(printed) {
  return printed.split("/").map((alternative, i) => {
    const [value, letters] = alternative.split("^");
    return [i > 0 && h("br"), value, letters && h("sup", letters)];
  });
}

/** Brings the cell into view where the table is wider than the screen. */
function centreOnCell(element) {
  const [frame, cell] = [element.querySelector(".scrolls"), element.querySelector(".read")];
  frame.scrollLeft = cell.offsetLeft - (frame.clientWidth - cell.offsetWidth) / 2;
}
