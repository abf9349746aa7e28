// Problems in plain words, each beside its cause.

import { $, $$, make } from "./dom.js";
import { Refusal } from "./server.js";

const shownFor = new Map();
let serial = 0;

/** Replace what was last reported for this box. Problems with no control of their own go in the box. */
export function report(box, error = null) {
  if (error && !(error instanceof Refusal)) throw error;
  showProblems(box, error?.problems ?? []);
}

export function showProblems(box, problems) {
  for (const remove of shownFor.get(box) ?? []) remove();
  shownFor.set(box, problems.map((problem) => place(problem, box)));
}

export function clearProblems(...boxes) {
  for (const box of boxes) showProblems(box, []);
}

/** Returns the function that takes the problem away again. */
function place({ where, what }, box) {
  const cause = causeOf(where, what);
  const label = !cause && where && make("b", {}, `${where.replace(/^row/, "Row")}: `);
  const note = make("p", { class: "problem", id: `problem-${++serial}` }, label, what);
  if ($$(".problem", cause ?? box).some((other) => other.textContent === note.textContent)) return () => {};
  const control = cause && $("input, textarea, select", cause);
  if (cause) note.role = "alert";
  (cause ?? box).append(note);
  control?.setAttribute("aria-invalid", true);
  control?.setAttribute("aria-errormessage", note.id);
  if (cause?.contains(document.activeElement)) note.scrollIntoView({ block: "nearest" });
  return () => {
    note.remove();
    control?.removeAttribute("aria-invalid");
    control?.removeAttribute("aria-errormessage");
  };
}

/** The control that the problem names, or else the one that holds a letter it names. */
function causeOf(where, what) {
  const visible = $$("[data-where]").filter((field) => field.checkVisibility());
  const code = /\(U\+([0-9A-F]+),/.exec(what)?.[1];
  const letter = code && String.fromCodePoint(parseInt(code, 16));
  return (
    visible.find((field) => field.dataset.where === where.replace(/\[\d+\]$/, "")) ??
    visible.find((field) => letter && $("input, textarea", field)?.value.includes(letter))
  );
}
