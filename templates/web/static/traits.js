// The rows of a character. Each is made once and then updated, so that focus and open lists stay put.

import { $, arrange, icon, make, setText } from "./dom.js";
import { setOptions } from "./picks.js";

let rows = new Map();

/** `actions` has what the rows can do: type, choose, take, reroll and lock. */
export function paintTraits({ traits = [], locks, typed }, actions) {
  const kept = new Map();
  for (const trait of traits) {
    const shape = JSON.stringify([trait.label, trait.typed, trait.choices.length, trait.offers.length]);
    const row = rows.get(shape) ?? new Row(trait, actions);
    row.show(trait, locks.includes(trait.key), typed[trait.key]);
    kept.set(shape, row);
  }
  rows = kept;
  arrange($("#traits"), [...rows.values()].map((row) => row.element));
}

class Row {
  constructor({ label, typed, lines, choices, offers }, actions) {
    const button = (name, attributes, ...content) =>
      make("button", { type: "button", onclick: () => actions[name](this.trait), ...attributes }, ...content);
    const picks = () => this.selects.map((select, at) => [this.trait.choices[at].key, [select.value]]);

    this.selects = choices.map((choice) =>
      make("select", {
        "aria-label": choices.length > 1 ? choice.label : label,
        onchange: () => actions.choose(this.trait, Object.fromEntries(picks())),
      }),
    );
    this.field = typed && make("textarea", {
      rows: 1,
      spellcheck: false,
      "aria-label": label,
      oninput: () => actions.type(this.trait.key, this.field.value),
      onkeydown: (event) => lines || event.key !== "Enter" || event.isComposing,
    });
    // A lone list shows the value itself.
    this.text = !typed && choices.length !== 1 && make("span", { class: "shown" });
    this.note = make("small");
    this.offers = offers.map((_, at) =>
      button("take", { class: "offer", onclick: () => actions.take(this.trait.offers[at][0]) }),
    );
    const square = (name) => ({ class: "square", "aria-label": `${name} ${label}`, title: name });
    this.lock = button("lock", square("Lock"), icon("unlocked"), icon("locked"));
    this.value = make("div", { class: "value" }, this.field, this.text, ...this.selects, this.note, ...this.offers);
    const name = make("span", { class: "label", "aria-hidden": !!(typed || choices.length === 1) }, label);
    this.element = make("li", {}, name, this.value, button("reroll", square("Reroll"), icon("die")), this.lock);
  }

  show(trait, locked, typing) {
    this.trait = trait;
    this.element.dataset.where = trait.key;
    this.element.classList.toggle("aside", trait.aside);
    this.value.classList.toggle("wordy", trait.shown.length > 8);
    this.lock.ariaPressed = locked;
    this.note.textContent = trait.note;
    if (this.text) this.text.textContent = trait.shown;
    if (this.field) {
      setText(this.field, typing ?? trait.shown);
      this.value.dataset.text = this.field.value; // an unseen copy, which gives the field its height
    }
    trait.choices.forEach(({ options, current }, at) => {
      setOptions(this.selects[at], options, current, (!this.text && trait.shown) || "—");
    });
    trait.offers.forEach(([, label], at) => (this.offers[at].textContent = label));
  }
}
