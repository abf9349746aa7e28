// Finding and making elements. Text only ever goes in as text.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** An element. Keys that begin with "on" are listeners, and the others are attributes. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

export function icon(name) {
  const copy = $("svg.icon").cloneNode(true);
  copy.firstChild.setAttribute("href", `#icon-${name}`);
  return copy;
}

/** Make these the children, without moving those that stay, which would cost them the focus. */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

const lastSeen = new WeakMap();

/** Whether the value differs from the last one given for this element. */
export function isNew(element, value) {
  const json = JSON.stringify(value);
  if (lastSeen.get(element) === json) return false;
  lastSeen.set(element, json);
  return true;
}

/** Set a field's text, unless it is being typed in and differs only in the spaces that the server trims. */
export function setText(field, text) {
  const squeezed = (words) => words.normalize().replace(/\s+/g, "");
  if (field !== document.activeElement || squeezed(field.value) !== squeezed(text)) field.value = text;
}

export function announce(text) {
  $("#news").textContent = text;
}

export const andMore = (count, noun) =>
  count > 0 ? `And ${count.toLocaleString("en")} more ${noun}${count > 1 ? "s" : ""}.` : "";
