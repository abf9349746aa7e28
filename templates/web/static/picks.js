// Controls for the picks that a game declares.

import { $, $$, isNew, make } from "./dom.js";
import { report } from "./problems.js";
import { newestOnly, post } from "./server.js";
import { onChange, packs, repaint, state } from "./state.js";

let forms = {};

const fetchForms = newestOnly({
  request: (packs) => post("games", { packs }),
  show(reply) {
    forms = reply;
    repaint();
  },
  refuse: (error) => report($("#file-problems"), error),
  region: $("#packs"),
});

onChange(() => isNew($("#packs"), packs()) && fetchForms(packs()));

/** Give a select its options, with one more if its value is none of them. */
export function setOptions(select, options, value, otherwise = value) {
  const all = options.some(([own]) => own === value) ? options : [[value, otherwise], ...options];
  if (isNew(select, all)) select.replaceChildren(...all.map(([own, label]) => new Option(label, own)));
  select.value = value;
}

/** Fill the box with the game's picks for a form: "batch", "blanks" or "standing". */
export function paintPicks(box, form, values) {
  const picks = forms[state.game]?.[form] ?? [];
  if (isNew(box, picks)) box.replaceChildren(...picks.map((pick) => field(pick, form)));
  for (const pick of picks) {
    $$(`[data-pick="${pick.key}"]`, box).forEach((control, at) => {
      const value = values[pick.key]?.[at] ?? "";
      if (pick.open) control.value = value;
      else setOptions(control, [["", "Any"], ...pick.options], value);
    });
  }
}

export function readPicks(box) {
  const values = {};
  for (const control of $$("[data-pick]", box)) (values[control.dataset.pick] ??= []).push(control.value);
  return values;
}

/** Without the places left empty. */
export const wishes = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, all]) => [key, all.filter((one) => one.trim())]));

function field(pick, form) {
  const id = `${form}-${pick.key}`;
  const controls = Array.from({ length: pick.most }, (_, at) => {
    const shared = { id: `${id}-${at}`, "data-pick": pick.key, title: pick.help };
    if (at > 0) shared["aria-label"] = `${pick.label} ${at + 1}`;
    return pick.open ? make("input", { ...shared, list: id, placeholder: "Any" }) : make("select", shared);
  });
  return make(
    "div",
    { class: pick.most > 1 || pick.open ? "field wide" : "field", "data-where": `pick ${pick.key}` },
    make("label", { for: controls[0].id }, pick.label),
    ...controls,
    pick.open && make("datalist", { id }, ...pick.options.map(([value]) => new Option("", value))),
    form === "standing" && make("p", { class: "hint" }, pick.help),
  );
}
