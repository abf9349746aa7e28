// What the page remembers, and repainting when it changes.
//
// Each tab keeps its own work in sessionStorage, which outlasts a reload. A copy goes to localStorage,
// so that a new tab begins where the last one left off. Values are replaced, never changed in place.

import { $ } from "./dom.js";

const WORK = "sheetpress.1.work.";

const painters = [];
let paintIsDue = false;

export const onChange = (paint) => painters.push(paint);

/** Run every painter, once, as soon as the present code is done. */
export function repaint() {
  if (paintIsDue) return;
  paintIsDue = true;
  queueMicrotask(() => {
    paintIsDue = false;
    for (const paint of painters) paint();
  });
}

/** Use the browser's storage. Returns undefined if it is full or turned off. */
function attempt(use) {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/** Read all that every tab shares under a prefix, as [key, JSON] pairs. */
export const readShared = (prefix) =>
  (attempt(() => Object.entries(localStorage)) ?? []).filter(([key]) => key.startsWith(prefix));

/** Write a value that every tab shares, or with undefined remove it. It has first claim on the room. */
export function writeShared(key, value) {
  if (value === undefined) return noteSaved(key, attempt(() => localStorage.removeItem(key)) ?? true);
  const save = () => attempt(() => localStorage.setItem(key, JSON.stringify(value)) ?? true);
  let saved = save();
  if (!saved && !unsaved.size) {
    for (const [copy] of readShared(WORK)) localStorage.removeItem(copy);
    saved = save();
  }
  noteSaved(key, saved);
}

const unsaved = new Set();

function noteSaved(key, saved) {
  if (saved) unsaved.delete(key);
  else unsaved.add(key);
  $("#unsaved").hidden = unsaved.size === 0;
}

/** One value of this tab's work. If there is no room for it, `shorten` may give a smaller one to save. */
export class Stored {
  constructor(name, initial, shorten = () => null) {
    this.key = WORK + name;
    this.shorten = shorten;
    this.value = JSON.parse(attempt(() => sessionStorage.getItem(this.key)) ?? "null") ?? initial;
  }

  set(value) {
    this.value = value;
    noteSaved(
      this.key,
      this.#save(() => sessionStorage),
    );
    if (!this.#save(() => localStorage)) attempt(() => localStorage.removeItem(this.key));
    repaint();
  }

  update(changes) {
    this.set({ ...this.value, ...changes });
  }

  #save(storage) {
    for (let value = this.value; value !== null; value = this.shorten(value)) {
      if (attempt(() => storage().setItem(this.key, JSON.stringify(value)) ?? true)) return true;
    }
    return false;
  }
}

/** Make a function that gives one value for each key, such as a game, making it when it is first asked for. */
export function oneFor(create) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, create(key)).get(key);
}

attempt(() => {
  if (sessionStorage.getItem(`${WORK}begun`)) return;
  sessionStorage.setItem(`${WORK}begun`, "true");
  for (const [key, json] of readShared(WORK)) sessionStorage.setItem(key, json);
});

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
