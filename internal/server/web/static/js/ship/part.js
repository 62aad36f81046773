// Ship: four tools that share one set of facts about the ship.

import { setup } from "../api.js";
import { fill, h, segments } from "../dom.js";
import { Status } from "../status.js";
import { t } from "../words.js";
import * as conversation from "./conversation.js";
import * as divisions from "./divisions.js";
import { factsPanel, shipFacts } from "./facts.js";
import * as library from "./library.js";
import * as verify from "./verify.js";

export const title = () => t("Ship", "船舶规范");

const tools = { conversation, verify, divisions, library };
const status = new Status();
let current = "conversation";
/** The facts as they stood when each tool was left. */
const lastSeen = {};

export function draw(root) {
  fill(root, h("div.sheet", status.element));
  status.run(t("Loading…", "正在载入…"), async () => {
    const { facts: fields } = await setup();
    const panel = factsPanel(fields, () => tools[current].factsChanged());
    const views = Object.entries(tools).map(([name, tool]) => h("div.tool", { "data-tool": name, hidden: name !== current }, tool.view()));
    const choose = (name) => {
      const facts = (lastSeen[current] = JSON.stringify(shipFacts()));
      current = name;
      for (const view of views) view.hidden = view.dataset.tool !== name;
      tools[name].shown?.();
      if (lastSeen[name] !== facts) tools[name].factsChanged();
    };
    const switcher = segments(t("Tool", "工具"), Object.entries(tools).map(([name, tool]) => [name, tool.title()]), current, choose);
    fill(root, h("div.sheet.bridge", h("h1.unseen", title()), switcher, panel, views));
    choose(current);
  });
}
