// The browser's own copy of what was typed here. It outlives the page, the studio, and another program's save.
// A "draft" is not in the file yet, and belongs to one tab. A "saved" text is the last that any tab wrote there.
import { $, made } from "./studio.js";

const TAB = Math.random().toString(36).slice(2);

let file = ""; // the locale file's path
let abandoned = new Set(); // the names of drafts that were there before this page
let lost = [];

const nameOf = (kind, key) => JSON.stringify(["kitpress", file, kind, key, kind === "draft" ? TAB : ""]);

// A browser may have its storage full or switched off. The page then still warns before it is left.
function stored(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

function records() {
  const start = `${JSON.stringify(["kitpress", file]).slice(0, -1)},`;
  const names = stored((storage) => Object.keys(storage).filter((name) => name.startsWith(start))) ?? [];
  return names.map((name) => ({ name, kind: JSON.parse(name)[2], key: JSON.parse(name)[3], ...JSON.parse(localStorage[name] ?? "{}") }));
}

const put = (kind, key, record) => stored((storage) => storage.setItem(nameOf(kind, key), JSON.stringify(record)));
const drop = (name) => stored((storage) => storage.removeItem(name));

export function keepDraft(field) {
  if (field.unsaved) put("draft", field.key, { text: field.value, seen: field.saved });
  else drop(nameOf("draft", field.key));
}

export function keepSaved(field) {
  if (field.box.tagName !== "SELECT") put("saved", field.key, { text: field.saved, approved: field.approved });
  keepDraft(field);
}

export function forget(keys) {
  for (const { name, kind, key } of records()) if (!keys || (kind === "saved" && keys.includes(key))) drop(name);
}

// Types each draft again, where the file has not moved on.
export function takeUp(path, fields) {
  file = path;
  const drafts = records().filter(({ kind }) => kind === "draft");
  abandoned = new Set(drafts.map(({ name }) => name));
  for (const { name, key, text, seen } of drafts) {
    const field = fields.get(key);
    if (!field || field.unsaved || ![seen, text.trim()].includes(field.saved)) continue;
    field.value = text;
    drop(name);
    keepDraft(field);
  }
}

// Lists what the file lacks, for the person to decide.
export function showLost(fields) {
  const isLost = ({ name, kind, key, text, approved }) => {
    const field = fields.get(key);
    if (kind === "draft") return abandoned.has(name) && text?.trim() && text.trim() !== field?.saved;
    if (!field || !text || field.unsaved) return false;
    return text !== field.saved || (approved && !field.approved && field.state === "done");
  };
  const found = records().filter(isLost);
  if (JSON.stringify(found) === JSON.stringify(lost)) return;
  lost = found;
  $("#lost").hidden = !lost.length;
  $("#lost ul").replaceChildren(...lost.map(({ key, text, approved }) => {
    const theirs = fields.get(key)?.saved;
    const words = theirs === text ? [text] : [...(theirs ? [made("del", {}, theirs), " "] : []), made("ins", {}, text)];
    return made("li", {}, made("code", {}, key), approved ? " ✓" : "", made("span", {}, ...words));
  }));
}

// With `back`, returns the fields that have their words again, each with whether it had been approved.
export function settleLost(fields, back) {
  const restored = new Map();
  for (const { name, key, text, approved } of lost) {
    const field = fields.get(key);
    if (back && (!field || restored.has(field))) continue; // it stays in the list, to be copied or put back next
    drop(name);
    if (!back) continue;
    field.value = text;
    keepDraft(field);
    restored.set(field, Boolean(approved));
  }
  return restored;
}
