// The piece or page that prints the current text. One drawing is asked for at a time, and always the latest.
import { $, ask, fill, showFailure } from "./studio.js";

let wanted = null;
let drawing = false;

export async function redraw(line, onVerdict) {
  wanted = line;
  if (drawing) return;
  drawing = true;
  while (wanted) {
    const [asked, text] = [wanted, wanted.value];
    wanted = null;
    try {
      const drawn = await ask("preview", { form: { key: asked.key, text } });
      if (wanted && wanted !== asked) continue;
      await show(drawn);
      onVerdict(asked, drawn.fits);
    } catch (error) {
      showFailure($("#verdict"), error);
    }
  }
  drawing = false;
}

async function show({ fits, verdict, pictures }) {
  const next = Object.assign(document.createElement("div"), { innerHTML: pictures });
  await Promise.allSettled([...next.querySelectorAll("img")].map((picture) => picture.decode()));
  $("#pictures").replaceChildren(...next.children);
  $("#preview").classList.toggle("long", !fits);
  fill($("#verdict"), verdict);
}

// Beside the list where there is room, and else below the current text.
export const narrow = matchMedia("(max-width: 62rem)");

export function place(line) {
  const holder = narrow.matches && line ? line.element : $("#stand");
  if ($("#preview").parentElement !== holder) holder.append($("#preview"));
}
