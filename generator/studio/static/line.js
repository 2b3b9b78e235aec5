// One text in the list: what the file holds, what is typed, and how it stands.
import { $, fill } from "./studio.js";

const BADGES = {
  missing: "Missing", optional: "Optional", stale: "Stale", mistake: "Mistake", unchanged: "Same as the original", done: "Done",
};

export class Line {
  long = false;
  doubtful = false;
  conflict = null;

  constructor(element) {
    Object.assign(this, { element, box: $("textarea", element), key: element.dataset.key, source: element.dataset.source });
    this.saved = this.box.value;
    this.mark({ state: element.dataset.state });
  }

  get unsaved() {
    return this.box.value.trim() !== this.saved.trim();
  }

  belongsIn(filter) {
    if (filter === "long") return this.long;
    if (filter === "doubtful") return this.doubtful || ["mistake", "unchanged"].includes(this.state);
    return filter === "all" || filter === this.state;
  }

  holds(words) {
    return [this.key, this.source, this.box.value].some((text) => text.toLowerCase().includes(words));
  }

  mark({ state = this.state, long = this.long, doubtful = this.doubtful, remarks }) {
    Object.assign(this, { state, long, doubtful });
    this.element.dataset.state = state;
    this.element.classList.toggle("long", long);
    this.box.setAttribute("aria-invalid", long || state === "mistake");
    $(".badge", this.element).textContent = long ? "Too long" : doubtful && state === "done" ? "To check" : BADGES[state];
    if (remarks !== undefined) fill($(".remarks", this.element), remarks);
  }

  // The file has this text, and nothing typed would be lost.
  adopt(text) {
    if (text !== this.saved) this.box.value = this.saved = text;
  }

  showConflict(theirs) {
    this.settle();
    this.conflict = { theirs, notice: $("#conflict").content.firstElementChild.cloneNode(true) };
    $("blockquote", this.conflict.notice).textContent = theirs;
    this.box.after(this.conflict.notice);
  }

  settle() {
    this.conflict?.notice.remove();
    this.conflict = null;
  }
}
