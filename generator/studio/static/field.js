// Something that is typed into the locale file: what the file holds, and what stands on the page.
import { $ } from "./studio.js";

export class Field {
  conflict = null;
  saved = ""; // as the file has it
  sent = ""; // as it was typed, which the file may have tidied

  constructor(key, box) {
    Object.assign(this, { key, box });
  }

  get value() {
    return this.box.value;
  }

  set value(text) {
    this.box.value = text;
  }

  get unsaved() {
    return this.value.trim() !== this.sent.trim();
  }

  // The file has this text, and nothing typed would be lost.
  adopt(text) {
    if (text !== this.saved) this.value = this.saved = this.sent = text;
  }

  showConflict(theirs) {
    this.settle();
    this.conflict = { theirs, notice: $("#conflict").content.firstElementChild.cloneNode(true) };
    this.conflict.notice.dataset.key = this.key;
    $("blockquote", this.conflict.notice).textContent = theirs;
    (this.box.closest("label") ?? this.box).after(this.conflict.notice);
    this.box.closest("details")?.setAttribute("open", "");
  }

  settle() {
    this.conflict?.notice.remove();
    this.conflict = null;
  }
}
