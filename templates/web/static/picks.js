// Controls for the picks that a game declares. Their values are lists of text, by the pick's key.

import { $$, make, redraw, setOptions, setText } from "./dom.js";

/** Give the values that are filled in and still on offer: a pack's rows go with the pack. */
export function chosen(picks, values = {}) {
  const offered = (pick) => (value) => (pick.open ? value.trim() : pick.options.some(([own]) => own === value));
  const all = picks.map((pick) => [pick.key, (values[pick.key] ?? []).filter(offered(pick))]);
  return Object.fromEntries(all.filter(([, given]) => given.length));
}

/** Fill a box, which has an id, with the picks. One that may repeat has a control for each value, and one more. */
export function paintPicks(box, picks, values = {}) {
  const valid = chosen(picks, values);
  const counts = picks.map(({ key, most }) => Math.min(most, (valid[key]?.length ?? 0) + 1));
  redraw(box, [picks, counts], () => picks.map((pick, at) => field(pick, `${box.id}-${pick.key}`, counts[at])));
  for (const pick of picks) {
    $$(`[data-pick="${pick.key}"]`, box).forEach((control, at) => {
      const value = valid[pick.key]?.[at] ?? "";
      if (pick.open) setText(control, value);
      else setOptions(control, [["", "Any"], ...pick.options], value);
    });
  }
}

export function readPicks(box) {
  const values = {};
  for (const control of $$("[data-pick]", box)) (values[control.dataset.pick] ??= []).push(control.value);
  return values;
}

function field(pick, id, count) {
  const controls = Array.from({ length: count }, (_, at) => {
    const shared = { id: `${id}-${at}`, "data-key": `${id}-${at}`, "data-pick": pick.key, title: pick.help };
    if (at > 0) shared["aria-label"] = `${pick.label} ${at + 1}`;
    return pick.open ? make("input", { ...shared, list: id, placeholder: "Any" }) : make("select", shared);
  });
  return make(
    "div",
    { class: pick.open ? "field wide" : "field", "data-where": `pick ${pick.key}` },
    make("label", { for: controls[0].id }, pick.label),
    ...controls,
    pick.open && make("datalist", { id }, ...pick.options.map(([value]) => new Option("", value))),
    make("p", { class: "hint" }, pick.help),
  );
}
