// The game switch and the views.

import { $, $$, isNew } from "./dom.js";
import { clearProblems } from "./problems.js";
import { era, onChange, state, step } from "./state.js";

$("#games").onchange = ({ target }) => {
  state.game = target.value;
  step();
};

for (const button of $$("[data-goes]")) {
  button.onclick = () => {
    if (state.view === button.dataset.goes) return;
    state.view = button.dataset.goes;
    step();
  };
}

// Enter in a lone field would send its form, and so leave the page.
document.onsubmit = (event) => event.preventDefault();

onChange(() => {
  const { game, view } = state;
  const radio = $$("[name=game]").find(({ value }) => value === game);
  radio.checked = true;
  document.documentElement.dataset.game = game;
  document.title = `${radio.labels[0].textContent.trim()} · Sheetpress`;
  for (const button of $$("[data-goes]")) button.ariaCurrent = button.dataset.goes === view ? "page" : null;
  for (const part of $$("[data-views]")) part.hidden = !part.dataset.views.split(" ").includes(view);
  if (isNew(document.body, [game, view, era])) clearProblems(...$$("#desk-problems, #file-problems"));
});
