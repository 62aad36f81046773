// Talks to the server.

import { askForToken, authorization } from "./token.js";
import { lang, t } from "./words.js";

/** A fault that the user can put right, as against one of the page. */
export class Problem extends Error {
  constructor({ detail, field = "", errors = [] }) {
    // The page has one place for a file, but many for facts.
    super(errors.length === 1 && !field.startsWith("facts.") ? errors[0].detail : detail);
    Object.assign(this, { field, errors });
  }
}

async function send(method, path, fields = {}, signal) {
  const init = { method, signal };
  if (method === "POST") init.body = encode(fields);
  else path += `?${new URLSearchParams(fields)}`;
  for (;;) {
    const headers = authorization();
    const response = await fetch(path, { ...init, headers }).catch(unreachable);
    if (response.ok) return response;
    if (response.status !== 401) throw await refusal(response);
    await askForToken({ refused: "Authorization" in headers });
  }
}

function unreachable(error) {
  if (error.name === "AbortError") throw error;
  throw new Problem({
    detail: t("The request could not be sent. Check that the server is running, and that the file has not changed since you chose it.",
      "请求未能发出。请确认服务器正在运行，且文件在选择之后没有被修改。"),
  });
}

async function refusal(response) {
  const fromProxy = { detail: `${response.status} ${response.statusText}` };
  const problem = await response.json().catch(() => fromProxy);
  if (response.status === 429) problem.detail = t("The server is busy. Try again in a moment.", "服务器正忙，请稍后再试。");
  if (response.status === 413) problem.detail = t("", "文件过大或处理时间过长，请拆分后再试：") + problem.detail;
  return new Problem(problem);
}

/** Writes JSON, or a form if there are files. */
function encode(fields) {
  if (!fields.file) return new Blob([JSON.stringify(fields)], { type: "application/json" });
  const { file, ...rest } = fields;
  const form = new FormData();
  for (const each of [file].flat()) form.append("file", each);
  for (const [name, value] of Object.entries(rest)) {
    if (value !== undefined) form.append(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return form;
}

export const get = async (path, query, signal) => (await send("GET", path, query, signal)).json();
export const post = async (path, fields, signal) => (await send("POST", path, fields, signal)).json();
export const remove = async (path, query, signal) => (await send("DELETE", path, query, signal)).json();

/** Saves the server's answer as a file. */
export async function download(path, fields, name) {
  const response = await send("POST", path, fields);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function example(name) {
  return new File([await (await send("GET", `examples/${name}`)).blob()], name);
}

const setups = {};

/** Returns the server's calendars and ship facts, named in the page's language. */
export async function setup() {
  const asked = lang;
  return (setups[asked] ??= await get("page/setup", { lang: asked }));
}
