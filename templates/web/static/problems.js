// Problems, each beside its cause, and notices, which stay in view however the page is scrolled.

import { $, $$, button, make } from "./dom.js";

/** The reasons why something cannot be done. Each is {where, what, hints}. */
export class Refusal extends Error {
  constructor(problems, answer) {
    super(problems[0]?.what);
    this.problems = problems;
    this.answer = answer;
  }
}

const notices = $("#notices .list");
const shownFor = new Map();
let serial = 0;

/**
 * Replace the problems that were last shown for this box. Those with no control of their own go in the box.
 * `answer(setting, value)` is called when the user takes up one of a problem's hints.
 */
export function showProblems(box, problems, answer) {
  for (const remove of shownFor.get(box) ?? []) remove();
  shownFor.set(
    box,
    problems.map((problem) => place(problem, box, answer)),
  );
}

/** Show why an action was refused, where the user will see it. */
export function refuse(error) {
  if (!(error instanceof Refusal)) throw error;
  showProblems(notices, error.problems, error.answer);
  if (error.problems.length && !notices.children.length) revealProblem();
}

/** Scroll to the first problem on the page. Returns whether there is one. */
export function revealProblem(within = $("main")) {
  const first = $$(".problem", within).find((note) => note.checkVisibility());
  first?.scrollIntoView({ block: "center" });
  return Boolean(first);
}

/** Say what happened, perhaps with a button: {label, run}. */
export function notify(text, offer) {
  const note = make("div", { class: "notice" }, make("p", {}, text));
  if (offer) note.append(button({ onclick: () => (note.remove(), offer.run()) }, offer.label));
  notices.append(note);
}

export function clearNotices() {
  showProblems(notices, []);
  notices.replaceChildren();
}

$("#notices > button").onclick = clearNotices;

/** Show one problem, and return the function that takes it away again. */
function place({ where, what, hints = [] }, box, answer) {
  const cause = causeOf(where, what);
  const label = !cause && where && make("b", {}, `${where.split(", ").map(named).join(", ")}: `);
  const note = make("div", { class: "problem", id: `problem-${++serial}` }, make("p", {}, label, what));
  if (hints.length) note.append(make("div", { class: "hints" }, ...hints.map((hint) => hintControl(hint, answer))));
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

const fieldsAt = (where) => $$("[data-where]").filter((field) => field.dataset.where === where.replace(/\[\d+\]$/, ""));

/** Call a place by the label of its control, if it has one out of sight. */
function named(where, at) {
  const label = fieldsAt(where)
    .map((field) => $("label, .label", field))
    .find(Boolean);
  const isKeyOfFile = at > 0 && !where.startsWith("pick ");
  if (label && !isKeyOfFile) return label.textContent;
  return at ? where : where.replace(/^(row|column)/, (word) => word[0].toUpperCase() + word.slice(1));
}

/** Find the control that a problem names, or else the one that holds a letter which it names. */
function causeOf(where, what) {
  const code = /\(U\+([0-9A-F]+)/.exec(what)?.[1];
  const letter = code && String.fromCodePoint(parseInt(code, 16));
  const holders = $$("[data-where]").filter((field) => letter && $("input, textarea", field)?.value.includes(letter));
  return [...fieldsAt(where), ...holders].find((field) => field.checkVisibility());
}

/** A hint is a link to the control that mends the problem, or else the answer itself: a button or a list. */
function hintControl({ text, control, setting, answers }, answer) {
  if (control) return button({ class: "link", onclick: () => goTo($(control)) }, text);
  if (!answer || !answers.length) return make("p", {}, text);
  if (answers.length === 1) return button({ onclick: () => answer(setting, answers[0][0]) }, text);
  const options = [["", "Choose…"], ...answers].map(([value, label]) => new Option(label, value));
  const onchange = ({ target }) => target.value && answer(setting, target.value);
  return make("label", { class: "field" }, text, make("select", { onchange }, ...options));
}

function goTo(control) {
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
  control?.scrollIntoView({ block: "center" });
}
