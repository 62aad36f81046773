// Questions and answers. Each request carries the facts so far, which is all that a conversation is.

import { post } from "../api.js";
import { announce, form, h } from "../dom.js";
import { Status } from "../status.js";
import { t } from "../words.js";
import { answerCard } from "./answer.js";
import { allFacts, setFacts } from "./facts.js";
import { intro } from "./intro.js";

export const title = () => t("Ask", "提问");

const status = new Status();
const turns = [];
let opening, log, input;

export function view() {
  opening = intro(t("What does the convention require for this ship?", "公约对这艘船有什么要求？"),
    t("Answers are looked up in SOLAS, MARPOL and the Load Lines Convention, with the table and the citation. You are asked for any fact that would change them.",
      "答案查自 SOLAS、MARPOL 和载重线公约，并附表格和依据。凡会影响答案的参数，都会先向你询问。"),
    examples().map((question) => [question, () => ask({ said: question }, { question })]));
  opening.hidden = turns.length > 0;
  log = h("div.turns", turns.map((turn) => turnElement(turn, turn === turns.at(-1))));
  input = h("input", { name: "question", required: true, autocomplete: "off", "aria-label": t("Question", "问题"), placeholder: t("Ask in English or Chinese", "用中文或英文提问") });
  const send = () => ask({ said: input.value }, { question: input.value });
  return [opening, log, form(".composer", send, status.element, h("div.field-row", input, h("button.primary", t("Ask", "提问"))))];
}

function examples() {
  return t([
    "What rating must the bulkhead between a galley and a corridor have?",
    "Tanker: deck with a control station above and a machinery space of category A below",
    "How many lifebuoys does a 160 m cargo ship need?",
  ], [
    "厨房与走廊之间的舱壁需要什么防火等级？",
    "油船上，控制站在上、A 类机器处所在下，甲板的耐火等级是多少？",
    "船长 160 米的货船需要配备多少只救生圈？",
  ]);
}

/** Asks the open question again, so that no answer is left standing beside facts that it does not rest on. */
export function factsChanged() {
  if (allFacts().topic) ask({ said: t("With the facts changed", "按修改后的参数"), revised: true }, { lang: turns.at(-1).view.result.lang });
  else for (const reply of log.querySelectorAll(".replies button")) reply.disabled = true;
}

function ask(turn, { question = "", facts, lang }) {
  status.run(t("Looking it up…", "正在查询…"), async (signal) => {
    const view = await post("page/ask", { question, lang, facts: { ...allFacts(), ...facts } }, signal);
    const losesFocus = opening.contains(document.activeElement) || log.contains(document.activeElement);
    if (input.value === question) input.value = "";
    setFacts(view.result.facts);
    const element = append({ ...turn, view });
    if (losesFocus) element.focus({ preventScroll: true });
    announce(view.body.join(" "));
  });
}

/** Folds the turn before, or replaces it if both only revise the facts. */
function append(turn) {
  log.lastChild?.remove();
  if (turn.revised && turns.at(-1).revised) turns.pop();
  else if (turns.length > 0) log.append(turnElement(turns.at(-1), false));
  turns.push(turn);
  opening.hidden = true;
  const element = log.appendChild(turnElement(turn, true));
  element.scrollIntoView({ block: "start" });
  return element;
}

function turnElement({ said, view }, latest) {
  const onreply = ({ label, facts }) => ask({ said: label }, { facts, lang: view.result.lang });
  return h("article.turn", { tabindex: -1 }, h("p.said", said), answerCard(view, { latest, onreply }));
}
