import { $, ask, fill, showFailure, showProgress } from "./studio.js";

const [form, result] = [$("#choices"), $("#result")];
let building = new AbortController();
let ticket = "";

// A kit never stays on show beside choices that it was not made with.
function clear() {
  building.abort();
  building = new AbortController();
  fill(result, "");
  showProgress(null);
  $("#waiting").hidden = false;
}

function showLanguage() {
  for (const picture of document.querySelectorAll(".fan img")) {
    picture.src = picture.src.replace(/[^/]+(?=\/\d+\.png$)/, form.elements.language.value);
  }
}

form.addEventListener("input", clear);
form.addEventListener("change", ({ target }) => target.name === "language" && showLanguage());
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const choices = new FormData(form, event.submitter);
  choices.set("replaces", ticket);
  clear();
  const { signal } = building;
  showProgress({ stage: "Starting" });
  $("#kit").focus();
  try {
    ({ ticket } = await ask("kits", { form: choices, signal }));
    fill(result, (await ask(`kits/${ticket}/`, { onProgress: showProgress, signal })).html);
  } catch (error) {
    if (signal.aborted) return;
    showFailure(result, error);
  }
  showProgress(null);
  $("#waiting").hidden = true;
  Object.assign($(".notice", result), { tabIndex: -1 }).focus();
});
showLanguage();
