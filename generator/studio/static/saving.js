// Saves go one after another. Each says what it believes the file holds, so that none overwrites a change made there.
import { $, ask, fill, showFailure } from "./studio.js";

let queue = Promise.resolve();

export const saves = { begun: 0, ended: 0 };

function report(words) {
  if ($("#saved").textContent !== words) $("#saved").textContent = words;
}

function inTurn(work, onConflict) {
  saves.begun += 1;
  queue = queue.then(async () => {
    try {
      if (await work()) {
        report($(".conflict") ? "One text is not saved" : "Saved");
        fill($("#failure"), "");
      }
      return true;
    } catch (error) {
      report("Not saved");
      if (error.status === 409) onConflict(error.answer.theirs);
      else showFailure($("#failure"), error);
      return false;
    } finally {
      saves.ended += 1;
    }
  });
  return queue;
}

export function saveText(line, confirmed = false) {
  const work = async () => {
    if (line.conflict || !(line.unsaved || confirmed)) return false;
    const form = { key: line.key, text: line.box.value, seen_text: line.saved, seen_source: line.source };
    const { text, state, remarks } = await ask("text", { form: confirmed ? { ...form, confirmed } : form });
    line.saved = text;
    line.mark({ state, remarks });
    return true;
  };
  return inTurn(work, (theirs) => line.showConflict(theirs));
}

export function showSettings(settings) {
  for (const field of $("#settings").elements) {
    if (!unsavedSettings().includes(field)) field.value = field.dataset.saved = settings[field.name];
  }
  $("#settings").disabled = false;
}

export const unsavedSettings = () =>
  [...$("#settings").elements].filter((field) => ![undefined, field.value].includes(field.dataset.saved));

export function saveSetting(field) {
  const work = async () => {
    const { value } = await ask("setting", { form: { name: field.name, value: field.value, seen: field.dataset.saved } });
    field.value = field.dataset.saved = value;
    return true;
  };
  return inTurn(work, (theirs) => {
    field.value = field.dataset.saved = theirs;
    report("Not saved: that setting had been changed in the file, and is now shown as it is there");
  });
}
