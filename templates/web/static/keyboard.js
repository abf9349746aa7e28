// Shortcuts, and the arrow keys among a character's dice and locks.

import { $, $$ } from "./dom.js";
import { travel } from "./views.js";

const visible = (selector) => $$(selector).find((element) => element.checkVisibility());

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  const isTyping = event.target.matches("textarea, .field input");
  if (key === "s" && !event.repeat) visible(".download")?.click();
  else if (key === "enter") visible(".roll")?.click();
  else if (key === "z" && !isTyping) travel(event.shiftKey ? "redo" : "undo");
  else if (key === "y" && !isTyping) travel("redo");
  else if (key !== "s") return;
  event.preventDefault();
});

$("#skip").onclick = () => (visible("#printing :checked") ?? visible(".download")).focus();

// The dice and locks are a grid of two columns, with one stop for the Tab key.
const STEPS = { ArrowLeft: -1, ArrowRight: +1, ArrowUp: -2, ArrowDown: +2 };
const list = $("#traits");
const squares = () => $$(".square", list);

function moveStop(to = $(".square[tabindex='0']", list) ?? squares()[1]) {
  for (const square of squares()) square.tabIndex = square === to ? 0 : -1;
}

new MutationObserver(() => moveStop()).observe(list, { childList: true });
list.addEventListener("focusin", ({ target }) => target.matches(".square") && moveStop(target));
list.addEventListener("keydown", (event) => {
  if (!event.target.matches(".square") || !STEPS[event.key] || event.altKey) return;
  event.preventDefault();
  squares()[squares().indexOf(event.target) + STEPS[event.key]]?.focus();
});
