// The batch and blanks views.

import { $, $$, andMore, make, setText } from "./dom.js";
import { paintPicks, readPicks } from "./picks.js";
import { keep, keepTyping, onChange, state, step } from "./state.js";
import { inTurn } from "./turns.js";

const USUAL = { batch: { count: "6", seed: "", players: "" }, blanks: { count: "1" } };

export const runOf = (view = state.view, game = state.game) =>
  (state.runs[view][game] ??= { ...USUAL[view], picks: {} });

/** A batch needs its seed before its preview, so that the download is what was shown. */
export async function seed(post, run) {
  if (run.seed?.trim() !== "") return;
  run.seed = (await post("seed")).seed;
  keep();
}

export function paintRoster({ roster, size }) {
  const row = ({ player, name, summary }) =>
    make("li", {}, make("b", {}, name), player && ` for ${player}`, make("small", {}, summary));
  $("#roster").replaceChildren(...roster.map(row));
  $("#more-roster").textContent = andMore(size - roster.length, "character");
}

for (const view in USUAL) {
  const form = $(`#${view}`);
  form.oninput = ({ target }) => {
    if (target.name) runOf()[target.name] = target.value;
    else runOf().picks = readPicks(form);
    keepTyping();
  };
  form.onchange = keep;
}

$("#batch-seed").onblur = keep;
$("#reseed").onclick = () => {
  const run = runOf();
  inTurn($("#preview-problems"), async (post) => {
    run.seed = (await post("seed")).seed;
    step();
  });
};

onChange(() => {
  if (!(state.view in USUAL)) return;
  const [form, run] = [$(`#${state.view}`), runOf()];
  for (const field of $$("[name]", form)) setText(field, run[field.name]);
  paintPicks($(".picks", form), state.view, run.picks);
  if (run.seed?.trim() === "" && document.activeElement !== $("#batch-seed")) {
    inTurn($("#preview-problems"), (post) => seed(post, run));
  }
});
