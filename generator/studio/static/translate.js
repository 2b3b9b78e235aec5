import { Line } from "./line.js";
import { narrow, place, redraw } from "./preview.js";
import { saveSetting, saveText, saves, showSettings, unsavedSettings } from "./saving.js";
import { $, ask, fill, pause, showFailure, showProgress } from "./studio.js";

const SAVE_AFTER = 1000; // milliseconds without a key
const REVIEW_EVERY = 1500;

let lines = new Map(); // by key
let current = null;
let sources = null; // the version of the game that the list was made from
let seen = ""; // the version of all its files that was last reviewed
let typing = null;

const lineOf = (element) => lines.get(element.closest(".line")?.dataset.key);
const unsaved = () => [...lines.values()].filter((line) => line.unsaved);
const isAllSaved = () => !unsaved().length && !unsavedSettings().length;

// The list

async function load() {
  const found = await ask("lines", { onProgress: showProgress });
  showProgress(null);
  if (unsaved().length) return;
  const [key, wasFocused] = [current?.key, document.activeElement === current?.box];
  place((current = null));
  $("#lines").innerHTML = found.html;
  $("#file").textContent = found.file;
  lines = new Map([...document.querySelectorAll(".line")].map((element) => [element.dataset.key, new Line(element)]));
  [sources, seen] = [found.sources, ""];
  showSettings(found.settings);
  filter();
  choose(lines.get(key) ?? visible()[0]);
  if (wasFocused) current?.box.focus();
}

const visible = () => [...lines.values()].filter((line) => !line.element.hidden);

// Only when asked, so that a text does not vanish while it is being mended.
function filter() {
  const [kind, words] = [$("#filters :checked").value, $("#search").value.trim().toLowerCase()];
  for (const line of lines.values()) line.element.hidden = !(line.conflict || (line.belongsIn(kind) && line.holds(words)));
  for (const section of document.querySelectorAll("#lines section")) section.hidden = !$(".line:not([hidden])", section);
  $("#none").hidden = visible().length > 0 || !lines.size;
  count();
}

function count() {
  for (const option of $("#filters").elements) {
    const number = [...lines.values()].filter((line) => line.belongsIn(option.value)).length;
    $("b", option.parentElement).textContent = option.value === "long" && !seen && !number ? "…" : number;
  }
}

function draw(line) {
  redraw(line, (drawn, fits) => {
    if (!fits || drawn.unsaved) drawn.mark({ long: !fits });
    count();
  });
}

function choose(line) {
  if (!line || line === current) return;
  current?.element.classList.remove("current");
  (current = line).element.classList.add("current");
  place(line);
  $("#preview").scrollTop = 0;
  draw(line);
}

function move(line, step) {
  const shown = visible();
  shown[shown.indexOf(line) + step]?.box.focus();
}

const save = (line, confirmed) => saveText(line, confirmed).then(count);

// News from the disk, and from laying out the whole game

async function review() {
  if (saves.begun > saves.ended || typing) return;
  await Promise.all(unsaved().map((line) => save(line)));
  await Promise.all(unsavedSettings().filter((field) => field !== document.activeElement).map(saveSetting));
  const before = saves.begun;
  const found = await ask(`review?seen=${seen}`);
  if (!found || saves.begun !== before) return;
  if (found.sources !== sources) return load();
  seen = found.stamp;
  for (const [key, verdict] of Object.entries(found.lines)) {
    const line = lines.get(key);
    if (!line || line.unsaved) continue;
    const isNew = verdict.text !== line.saved || verdict.long !== line.long;
    line.adopt(verdict.text);
    line.mark(verdict);
    if (isNew && line === current) draw(line);
  }
  showSettings(found.settings);
  fill($("#problems"), found.problems);
  count();
}

// Keys and buttons

const actions = {
  approve(line) {
    save(line, line.box.value.trim() !== "" && (line.unsaved || ["stale", "unchanged", "mistake"].includes(line.state)));
    move(line, 1);
  },
  copy(line) {
    line.box.select();
    type(line, line.source);
  },
  insert: (line, button) => type(line, button.textContent),
  theirs(line) {
    line.box.value = line.conflict.theirs;
    actions.mine(line);
    $("#saved").textContent = "";
  },
  mine(line) {
    line.saved = line.conflict.theirs;
    line.settle();
    line.box.focus();
    seen = "";
    save(line);
    draw(line);
  },
};

function type(line, text) {
  line.box.focus();
  document.execCommand("insertText", false, text); // the only way that can be undone
}

$("#lines").addEventListener("focusin", ({ target }) => target.matches("textarea") && choose(lineOf(target)));
$("#lines").addEventListener("focusout", ({ target }) => lineOf(target)?.unsaved && save(lineOf(target)));
$("#lines").addEventListener("input", ({ target }) => {
  const line = lineOf(target);
  $("#saved").textContent = "";
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = null;
    save(line);
  }, SAVE_AFTER);
  draw(line);
});
$("#lines").addEventListener("click", ({ target }) => actions[target.dataset.action]?.(lineOf(target), target));
$("#lines").addEventListener("keydown", (event) => {
  const [line, withControl] = [lineOf(event.target), event.ctrlKey || event.metaKey];
  if (!line || event.isComposing) return;
  if (event.key === "Escape") $("#filters :checked").focus();
  else if (withControl && event.key === "Enter") actions.approve(line);
  else if (withControl && event.key === "ArrowDown") move(line, 1);
  else if (withControl && event.key === "ArrowUp") move(line, -1);
  else return;
  event.preventDefault();
});
$(".toolbar").addEventListener("input", () => {
  filter();
  if (current?.element.hidden) choose(visible()[0]);
});
$(".toolbar").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  filter();
  (current && !current.element.hidden ? current : visible()[0])?.box.focus();
});
$("#settings").addEventListener("change", ({ target }) => saveSetting(target));
narrow.addEventListener("change", () => place(current));
addEventListener("beforeunload", (event) => isAllSaved() || event.preventDefault());

for (;;) {
  try {
    if (sources === null) await load();
    await review();
    if (isAllSaved()) fill($("#failure"), "");
  } catch (error) {
    showProgress(null);
    showFailure($("#failure"), error);
  }
  await pause(REVIEW_EVERY);
}
