// The print options and the download buttons.

import { deskOf, settle } from "./desk.js";
import { $, $$, isNew } from "./dom.js";
import { follow, isPrinting } from "./downloads.js";
import { order, suitsLayout } from "./order.js";
import { clearProblems } from "./problems.js";
import { runOf, seed } from "./runs.js";
import { keep, onChange, state } from "./state.js";
import { inTurn } from "./turns.js";

const [panel, look] = [$("#printing"), $("#look")];

look.onchange = ({ target }) => {
  state.look[target.name] = target.type === "checkbox" ? target.checked : target.value;
  keep();
};

for (const button of $$("[data-form]", panel)) {
  button.onclick = () => {
    const { view, game } = state;
    inTurn($(".problems", panel), async (post) => {
      if (isPrinting(panel)) return $(".meter button", panel).focus();
      await (view === "character" ? settle(post, game) : seed(post, runOf(view, game)));
      const asked = { ...order({ view, game }, "whole" in button.dataset), form: button.dataset.form };
      follow(await post("downloads", asked), panel);
    });
  };
}

onChange(() => {
  if (state.view === "event") return;
  if (isNew(panel, order())) clearProblems($(".problems", panel));
  look.layout.value = state.look.layout;
  look.paper.value = state.look.paper;
  for (const box of $$("[data-layouts]", look)) {
    box.disabled = !suitsLayout(box);
    box.checked = !box.disabled && !!state.look[box.name];
  }
  const { length } = deskOf().characters;
  $("#whole").textContent = length > 1 ? `All ${length} in one PDF` : "";
});
