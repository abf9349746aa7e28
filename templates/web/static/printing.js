// The print options and the download buttons.

import { $, $$ } from "./dom.js";
import { downloadWith } from "./downloads.js";
import { place } from "./navigation.js";
import { loadForms, packs } from "./packs.js";
import { paper } from "./paper.js";
import { openParty } from "./party.js";
import { Refusal } from "./problems.js";
import { inTurn, post } from "./server.js";
import { onChange, Stored } from "./store.js";
import { VIEWS } from "./views.js";

const [panel, form] = [$("#printing"), $("#options")];
const switches = $$("[data-layouts]", form);
const options = new Stored("options", { layout: "sheet" });

/** A booklet takes the switches of a zine, and a printable has no layout. */
function layoutFor(request) {
  if (request?.of === "booklet") return "zine";
  return request?.of === "printable" ? undefined : options.value.layout;
}

const suits = (box, layout) => box.dataset.layouts.split(" ").includes(layout);

/** Say what a view would print, as the server takes it. Returns nothing while that is not known. */
export function printRequest({ game, view } = place) {
  const request = VIEWS[view].request?.(game);
  if (!request) return;
  const layout = layoutFor(request);
  const on = switches.map((box) => [box.name, suits(box, layout) && Boolean(options.value[box.name])]);
  return { ...request, game, packs: packs.value, options: { layout, paper: paper.value, ...Object.fromEntries(on) } };
}

export const isEmpty = (request) => !request.of && request.characters.length === 0;

form.onchange = ({ target }) => {
  if (target.name === "paper") paper.set(target.value);
  else options.update({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
};

for (const button of $$("[data-form]", panel)) {
  downloadWith(button, panel, {
    async begin(from) {
      await loadForms();
      const request = printRequest(from);
      if (isEmpty(request)) throw new Refusal([{ where: "", what: "There is no character to print yet." }]);
      return post("downloads", { ...request, form: button.dataset.form });
    },
  });
}

$("#keep-batch").onclick = () => inTurn(async () => openParty((await post("batch", printRequest())).characters));

onChange(() => {
  if (place.view === "event") return;
  const request = VIEWS[place.view].request(place.game);
  form.elements.layout.value = options.value.layout;
  form.elements.paper.value = paper.value;
  for (const box of switches) {
    box.disabled = !suits(box, layoutFor(request));
    box.checked = !box.disabled && Boolean(options.value[box.name]);
    box.parentElement.hidden = box.disabled && place.view === "master";
  }
  $("#as-text").hidden = request?.of !== "printable" && place.view !== "character";
});
