// Recording what happened in play. The game declares the rows and their actions, and applies its own rules.

import { $, $$, button, make, paintRows, redraw, setText } from "./dom.js";
import { textOf } from "./traits.js";

/** `actions` has what the controls can do: play and type. */
export function paintPlay({ groups, texts } = { groups: [], texts: [] }, { character }, actions) {
  redraw($("#statuses"), groups, () =>
    groups.flatMap(({ title, statuses }) => [
      make("h2", {}, title),
      make("ul", { class: "statuses" }, ...statuses.map((status) => statusRow(status, actions))),
    ]),
  );
  const fields = texts.map((text) => ({ ...text, shown: textOf(character, text.key) }));
  paintRows(
    $("#play-texts"),
    fields,
    ({ key, label }) => key + label,
    (text) => textField(text, actions),
  );
}

function statusRow({ label, value, note, actions: offered }, actions) {
  const row = make(
    "li",
    {},
    label && make("span", { class: "label" }, label),
    (value || note) && make("p", {}, make("b", {}, value), make("small", {}, note)),
  );
  const buttons = offered.map((action) =>
    button(
      {
        "data-key": action.key,
        "aria-label": label ? `${label}: ${action.label}` : action.label,
        "aria-disabled": Boolean(action.refusal),
        ...(action.inputs.length && { "aria-expanded": false }),
        title: action.refusal || action.help,
        onclick: ({ currentTarget }) =>
          action.inputs.length ? toggleForm(row, currentTarget, action, actions) : actions.play(action.key, {}),
      },
      action.label,
    ),
  );
  row.append(make("div", { class: "actions" }, ...buttons));
  return row;
}

/** Open the form for an action's inputs below its row, or close it. One is open at a time. */
function toggleForm(row, opener, action, actions) {
  const wasOpen = opener.ariaExpanded === "true";
  $("#statuses form")?.remove();
  for (const other of $$("#statuses [aria-expanded]")) other.ariaExpanded = other === opener && !wasOpen;
  if (wasOpen) return;
  const form = make(
    "form",
    { class: "pairs", "aria-label": action.label, "data-where": "inputs" },
    action.help && make("p", { class: "hint wide" }, action.help),
    ...action.inputs.map((input) => inputField(input, action)),
    make("button", { class: "wide", "data-key": action.key }, "Record"),
  );
  let sending = false;
  form.onsubmit = async () => {
    if (sending) return;
    sending = true;
    await actions.play(action.key, Object.fromEntries(new FormData(form)));
    sending = false;
  };
  form.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    opener.click();
    opener.focus();
  };
  row.append(form);
  form.elements[0].focus();
  form.elements[0].select?.();
}

function inputField({ key, label, options, numeric, text, initial }, action) {
  const shared = { id: `play-${key}`, name: key, "data-key": action.key };
  const choices = options.map(([value, name]) => new Option(name, value, value === initial, value === initial));
  const typed = {
    ...shared,
    value: initial,
    autocomplete: "off",
    inputmode: numeric ? "numeric" : "text",
    list: `${key}-list`,
  };
  return make(
    "div",
    { class: text ? "field wide" : "field", "data-where": `input ${key}` },
    make("label", { for: shared.id }, label),
    numeric || text ? make("input", typed) : make("select", shared, ...choices),
    text && make("datalist", { id: typed.list }, ...choices),
  );
}

function textField(text, actions) {
  const field = make("textarea", { id: `text-${text.key}`, oninput: () => actions.type(text, field.value) });
  return {
    element: make(
      "div",
      { class: "field", "data-where": text.key },
      make("label", { for: field.id }, text.label),
      field,
    ),
    show({ shown }) {
      setText(field, shown);
      field.rows = Math.min(shown.split("\n").length + 1, 12);
    },
  };
}
