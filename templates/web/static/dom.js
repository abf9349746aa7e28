// Finding and making elements. Text only ever goes in as text.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Make an element. Keys that begin with "on" are listeners, and the others are attributes. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (attributes, ...children) => make("button", { type: "button", ...attributes }, ...children);

/** Make a button that shows only icons. */
export const iconButton = (label, onclick, ...icons) =>
  button({ class: "square", "aria-label": label, title: label, onclick }, ...icons.map(icon));

function icon(name) {
  const copy = $("svg.icon").cloneNode(true);
  copy.firstChild.setAttribute("href", `#icon-${name}`);
  return copy;
}

/** Say whose a character is. A right-to-left name keeps its own order. */
export const forPlayer = (player) => make("span", {}, " for ", make("bdi", {}, player));

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const lastSeen = new WeakMap();

/** Tell whether the value differs from the last one given for this element. */
export function isNew(element, value) {
  const json = JSON.stringify(value);
  if (lastSeen.get(element) === json) return false;
  lastSeen.set(element, json);
  return true;
}

const rowsOf = new WeakMap();

/**
 * Show one row for each item. A row is an object with an `element` and a `show(item)`.
 * It is reused for as long as an item has its key, so that focus and open lists stay put.
 */
export function paintRows(parent, items, keyOf, makeRow) {
  const [old, rows] = [rowsOf.get(parent) ?? new Map(), new Map()];
  for (const item of items) {
    const row = old.get(keyOf(item)) ?? makeRow(item);
    row.show(item);
    rows.set(keyOf(item), row);
  }
  for (const [key, row] of old) if (!rows.has(key)) row.element.remove();
  let next = parent.firstElementChild;
  for (const { element } of rows.values()) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
  rowsOf.set(parent, rows);
}

/** Redraw a box if its data has changed. The control with the same `data-key` gets the focus back. */
export function redraw(box, data, draw) {
  if (!isNew(box, data)) return;
  const key = box.contains(document.activeElement) && document.activeElement.dataset.key;
  box.replaceChildren(...draw(data));
  if (key)
    $$("[data-key]", box)
      .find((control) => control.dataset.key === key)
      ?.focus();
}

/** Set a field's text, without disturbing the caret if it has that text already. */
export function setText(field, text) {
  if (field.value !== text) field.value = text;
}

/** Give a select its options, as [value, label] pairs, with one more if its value is none of them. */
export function setOptions(select, options, value, otherwise = value) {
  const all = options.some(([own]) => own === value) ? options : [[value, otherwise], ...options];
  if (isNew(select, all)) select.replaceChildren(...all.map(([own, label]) => new Option(label, own)));
  select.value = value;
}

/** Tell a screen reader what happened. */
export function announce(text) {
  $("#news").textContent = text;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const andMore = (count, noun) => (count > 0 ? `And ${counted(count, `more ${noun}`)}.` : "");
