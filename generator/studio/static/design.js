import { hits } from "./finding.js";
import { $, ask, enlarge, fill, pause, showFailure, showProgress } from "./studio.js";

const lang = new URLSearchParams(location.search).get("lang") ?? "";
let seen = "";

// A picture's address changes only with its looks, so those that are the same stay as they are.
function showPieces(html) {
  const pieces = $("#pieces");
  const focused = document.activeElement.dataset.zoom;
  const old = new Map([...pieces.querySelectorAll("img")].map((picture) => [picture.src, picture]));
  fill(pieces, html);
  for (const picture of pieces.querySelectorAll("img")) {
    const same = old.get(picture.src);
    if (same && same !== picture) picture.replaceWith(Object.assign(same, { alt: picture.alt }));
    old.delete(picture.src);
  }
  if (focused) $(`[data-zoom="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  const enlarged = $("#zoom").open && $(`[data-name="${CSS.escape($("#zoom").dataset.name)}"]`, pieces);
  if (enlarged && !$("#zoom img").src.endsWith(enlarged.dataset.zoom)) enlarge(enlarged);
  find();
}

function find() {
  const words = $("#search").value.trim();
  for (const piece of document.querySelectorAll(".shelf ul li")) piece.hidden = Boolean(words) && !hits($("img", piece).alt, words).length;
  for (const shelf of document.querySelectorAll(".shelf")) shelf.hidden = Boolean(words) && !$("ul li:not([hidden])", shelf);
}

$("#search").addEventListener("input", find);

async function refresh() {
  try {
    const asked = `state?${new URLSearchParams({ lang, seen })}`;
    let state = await ask(asked + (seen && "&early"), { onProgress: showProgress });
    if (state && !state.stamp) {
      showPieces(state.pieces);
      state = await ask(asked, { onProgress: showProgress });
    }
    if (state) {
      seen = state.stamp;
      fill($("#summary"), state.summary);
      fill($("#problems"), state.problems);
      showPieces(state.pieces);
    }
  } catch (error) {
    seen = "";
    showFailure($("#summary"), error);
  }
  showProgress(null);
}

for (;;) {
  await refresh();
  await pause(document.hidden ? 1000 : 100);
}
