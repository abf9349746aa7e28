// The rows of a character: each has a value to choose or type, a die and a lock.

import { button, iconButton, make, paintRows, setOptions, setText } from "./dom.js";

// A list sends no event when its present value is chosen. So an unlocked one shows a hidden twin of that value.
const AS_ROLLED = " as rolled";

export const textOf = (character, key) => [character?.[key] ?? ""].flat().join("\n");

/** `actions` has what the rows can do: type, choose, swap, reroll and lock. */
export function paintTraits(list, traits, { character, locks }, actions) {
  const shape = ({ label, typed, choices, offers }) => JSON.stringify([label, typed, choices.length, offers.length]);
  const rows = traits.map((trait) => ({
    ...trait,
    lockable: true,
    locked: locks.includes(trait.key),
    shown: trait.typed ? textOf(character, trait.key) : trait.shown,
  }));
  paintRows(list, rows, shape, (trait) => new TraitRow(trait, actions));
}

class TraitRow {
  // Whether it was typing that locked this row, and the cursor is still here. The lock's button then confirms it.
  justLocked = false;

  constructor({ label, typed, lines, choices, offers }, actions) {
    this.actions = actions;
    this.selects = choices.map((choice) =>
      make("select", { "aria-label": choices.length > 1 ? choice.label : label, onchange: () => this.choose() }),
    );
    this.field =
      typed &&
      make("textarea", {
        rows: 1,
        spellcheck: false,
        "aria-label": label,
        oninput: () => this.type(),
        onkeydown: (event) => lines || event.key !== "Enter" || event.isComposing,
      });
    // A lone list shows the value itself.
    this.text = !typed && choices.length !== 1 && make("span", { class: "shown" });
    this.note = make("small");
    this.offers = offers.map((_, at) =>
      button({ class: "offer", onclick: ({ detail }) => detail > 1 || actions.swap(this.trait.offers[at][0]) }),
    );
    this.lock = iconButton(`Lock ${label}`, () => this.pressLock(), "unlocked", "locked");
    this.lock.onmousedown = () => !this.justLocked; // Safari would take the cursor out of the row
    this.value = make("div", { class: "value" }, this.field, this.text, ...this.selects, this.note, ...this.offers);
    this.element = make(
      "li",
      {},
      make("span", { class: "label", "aria-hidden": Boolean(typed || choices.length === 1) }, label),
      this.value,
      iconButton(`Reroll ${label}`, () => actions.reroll(this.trait), "die"),
      this.lock,
    );
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      this.justLocked &&= this.element.contains(relatedTarget);
    });
  }

  type() {
    this.justLocked ||= !this.trait.locked;
    this.actions.type(this.trait, this.field.value);
  }

  pressLock() {
    this.actions.lock(this.trait, this.justLocked || undefined);
    this.justLocked = false;
  }

  choose() {
    const { choices } = this.trait;
    const values = this.selects.map(({ value }, at) => (value === AS_ROLLED ? choices[at].current : value));
    if (values.every((value, at) => value === choices[at].current)) return this.actions.lock(this.trait, true);
    const picks = choices.map(({ key }, at) => [key, [values[at]].filter(Boolean)]);
    this.actions.choose(this.trait, Object.fromEntries(picks));
  }

  show(trait) {
    this.trait = trait;
    this.element.dataset.where = trait.key;
    this.element.classList.toggle("aside", trait.aside);
    this.value.classList.toggle("wordy", trait.shown.length > 8);
    this.lock.ariaPressed = trait.locked;
    this.note.textContent = trait.note;
    if (this.text) this.text.textContent = trait.shown;
    if (this.field) {
      setText(this.field, trait.shown);
      this.value.dataset.text = trait.shown; // an unseen copy, which gives the field its height
    }
    trait.choices.forEach((choice, at) => this.showChoice(this.selects[at], choice));
    trait.offers.forEach(([, label], at) => (this.offers[at].textContent = label));
  }

  showChoice(select, { options, current }) {
    const at = options.findIndex(([value]) => value === current);
    if (at < 0 || this.trait.locked) {
      setOptions(select, options, current, (!this.text && this.trait.shown) || "—");
    } else {
      setOptions(select, options.toSpliced(at + 1, 0, [AS_ROLLED, options[at][1]]), AS_ROLLED);
      select.selectedOptions[0].hidden = true;
    }
  }
}
