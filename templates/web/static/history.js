// Undo and redo.

import { same } from "./dom.js";
import { Stored } from "./store.js";

const MOST_STEPS = 1000;

// Keystrokes join one step until the cursor leaves the field.
let visit = 0;
document.addEventListener("focusout", () => (visit += 1));

/** When the browser is short of room, the furthest steps are the first to go. */
const nearerHalf = (steps) => (steps.length ? steps.slice(Math.ceil(steps.length / 2)) : null);

/** A value with its earlier and its undone versions. Each stack has its nearest step last. */
export class History {
  #past;
  #present;
  #future;
  #typing = null;

  constructor(name, initial) {
    this.#past = new Stored(`${name}.past`, [], nearerHalf);
    this.#present = new Stored(name, initial);
    this.#future = new Stored(`${name}.future`, [], nearerHalf);
  }

  get present() {
    return this.#present.value;
  }

  get future() {
    return this.#future.value;
  }

  get canUndo() {
    return this.#past.value.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  /** Change some keys, as one step. */
  push(changes) {
    const before = this.present;
    this.#typing = null;
    if (same(before, { ...before, ...changes })) return;
    this.#future.set([]);
    this.#present.update(changes);
    this.#past.set([...this.#past.value, before].slice(-MOST_STEPS));
  }

  /** Change some keys at a keystroke. All the typing of one visit to a field is one step. */
  type(changes) {
    if (this.#typing === visit) this.amend(changes);
    else this.push(changes);
    this.#typing = visit;
  }

  /** Change some keys, as part of the present step. */
  amend(changes) {
    this.#present.update(changes);
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  #move(from, to) {
    const [left, reached] = [this.present, from.value.at(-1)];
    if (!reached) return;
    this.#typing = null;
    from.set(from.value.slice(0, -1));
    this.#present.set(reached);
    to.set([...to.value, left]);
  }
}
