// What a view would print, as the server takes it.

import { deskOf } from "./desk.js";
import { $$ } from "./dom.js";
import { wishes } from "./picks.js";
import { runOf } from "./runs.js";
import { packs, state } from "./state.js";

const SWITCHES = $$("[data-layouts]");

export const suitsLayout = (box) => box.dataset.layouts.split(" ").includes(state.look.layout);

/** With `whole`, the character view gives all its characters, and not just the one shown. */
export function order({ view, game } = state, whole = false) {
  const switches = SWITCHES.map((box) => [box.name, suitsLayout(box) && !!state.look[box.name]]);
  const shared = { game, packs: packs(), look: { ...state.look, ...Object.fromEntries(switches) } };
  if (view === "character") {
    const { characters, at } = deskOf(game);
    return { ...shared, characters: whole ? characters : characters.slice(at, at + 1) };
  }
  const run = runOf(view, game);
  return { ...shared, of: view, ...run, picks: wishes(run.picks) };
}
