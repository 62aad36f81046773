// A contract and what the user has entered about it. The server remembers none of this.

import { download, post } from "../api.js";
import { lang } from "../words.js";

export class Contract {
  /** The typed date of each bar's event, and why the server refused it, by the bar's id. */
  events = new Map();
  faults = new Map();
  dues = [];
  calendar = "";
  holidays = "";
  matter = "";
  filter = { hiddenLevels: new Set(), party: "" };
  selected;

  constructor(file, encoding) {
    Object.assign(this, { file, encoding });
  }

  /** Reads the file, or words it again in the page's language. */
  async read(signal) {
    this.view = await this.#send((fields) => post("page/contract", fields, signal), { lang });
    await this.count(signal);
  }

  /** Counts the due dates. An event that is refused does not hold up the others. */
  async count(signal) {
    this.faults.clear();
    const dues = async () => (await this.#send((fields) => post("page/contract/dues", fields, signal), this.#dating())).dues;
    try {
      this.dues = this.events.size > 0 ? await dues() : [];
    } catch (problem) {
      signal.throwIfAborted();
      this.dues = []; // They no longer follow from what was typed.
      if (!problem.field?.startsWith("events.")) throw problem;
      for (const { field, detail } of problem.errors) this.faults.set(field.slice("events.".length), detail);
      this.dues = await dues();
    }
  }

  download(format) {
    const name = `${this.file.name.replace(/\.[^.]*$/, "")}.${format}`;
    return this.#send((fields) => download("page/contract/export", fields, name), { ...this.#dating(), format, matter: this.matter });
  }

  #dating() {
    const events = Object.fromEntries([...this.events].filter(([id]) => !this.faults.has(id)));
    return { lang: this.view.lang, events, calendar: this.calendar, holidays: this.holidays.split("\n").filter((line) => line.trim()) };
  }

  /** Sends the snapshot, which spares the server reading the file. Only the server that made it can open it. */
  async #send(request, fields) {
    if (this.view) {
      try {
        return await request({ ...fields, snapshot: this.view.snapshot });
      } catch (problem) {
        if (problem.field !== "snapshot") throw problem;
      }
    }
    return request({ ...fields, file: this.file, encoding: this.encoding });
  }
}
