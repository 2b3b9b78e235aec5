// Finds words whatever their case, their kind of apostrophe and their Unicode form.
import { made } from "./studio.js";

// What a replacement must leave alone: placeholders, a plural's own words, icons, and what a figure shows.
const SYNTAX = /\{\s*[\w.-]+\s*,\s*plural\s*,(?:\s*offset\s*:\s*\d+)?|(?<![\p{L}\d])(?:zero|one|two|few|many|other|=\d+)\s*\{|\{[\w.-]+(?:\s*,[\w\s,]*)?\}|(?<!!)\[[\w-]+\]|(?<=\])\([^()\n]*\)/gu;

const fold = (text) =>
  text.replace(/[‘’ʼ`´]/g, "'").replace(/[\u00ad\u2060\u200b\u200e\u200f]/g, "").toUpperCase().toLowerCase()
    .replaceAll("ς", "σ").normalize("NFKD").replace(/\s/g, " ");

// Each as its start and end. A letter is never parted from its accents.
export function hits(text, words) {
  const [wanted, places, found] = [fold(words), new Map(), []];
  if (!wanted || !fold(text).includes(wanted)) return found;
  let folded = "";
  for (const letter of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    places.set(folded.length, letter.index);
    folded += fold(letter[0]);
  }
  places.set(folded.length, text.length);
  for (let at = folded.indexOf(wanted); at >= 0; at = folded.indexOf(wanted, at + 1)) {
    const [start, end] = [places.get(at), places.get(at + wanted.length)];
    if (start >= (found.at(-1)?.[1] ?? 0) && end !== undefined) found.push([start, end]);
  }
  return found;
}

// The text in stretches, with what `each` makes of every hit.
function around(text, found, each) {
  const parts = found.flatMap(([start, end], n) => [text.slice(found[n - 1]?.[1] ?? 0, start), ...each(text.slice(start, end))]);
  return [...parts, text.slice(found.at(-1)?.[1] ?? 0)];
}

// The same, with only the words near each hit.
export const near = (text, found, each) =>
  around(text, found, each).map((part) => (part.length > 90 ? `${part.slice(0, 40)} … ${part.slice(-40)}`.replace(/\s+/g, " ") : part));

// The new text, and both in one to look at. A capital that was not looked for is kept.
export function replaced(text, words, others) {
  const kept = [...text.matchAll(SYNTAX)].map((match) => [match.index, match.index + match[0].length]);
  const found = hits(text, words).filter(([start, end]) => !kept.some(([from, to]) => start < to && end > from));
  const isCapital = (some) => /^\p{Lu}/u.test(some);
  const other = (hit) => (isCapital(hit) && !isCapital(words) ? others.replace(/^./u, (first) => first.toUpperCase()) : others);
  return {
    text: around(text, found, (hit) => [other(hit)]).join(""),
    view: near(text, found, (hit) => [made("del", {}, hit), made("ins", {}, other(hit))]),
  };
}
