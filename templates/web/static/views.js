// What every view has: perhaps a history to undo, and something to print.

import { characterView } from "./character.js";
import { $, $$ } from "./dom.js";
import { eventView } from "./event.js";
import { place } from "./navigation.js";
import { shelfView } from "./party.js";
import { batchView, blanksView, masterView } from "./runs.js";
import { follower, inTurn, post } from "./server.js";
import { onChange } from "./store.js";

/** Each has `history(game)` and `request(game)`, or one of them. */
export const VIEWS = {
  character: characterView,
  shelf: shelfView,
  batch: batchView,
  blanks: blanksView,
  master: masterView,
  event: eventView,
};

const currentHistory = () => VIEWS[place.view].history?.(place.game);

/** `direction` is "undo" or "redo". */
export function travel(direction) {
  const history = currentHistory();
  inTurn(() => history?.[direction]());
}

for (const button of $$("[data-travels]")) button.onclick = () => travel(button.dataset.travels);

// An empty seed is filled in before anything is shown, so that the download is what was seen.
const followSeed = follower({
  region: $("nav"),
  request: async (wish) => wish && post("seed"),
  show: (reply, wish) => wish && VIEWS[wish.view].history(wish.game).amend(reply),
  fail() {},
});

onChange(() => {
  const history = currentHistory();
  for (const button of $$("[data-travels]")) {
    button.ariaDisabled = !(button.dataset.travels === "undo" ? history?.canUndo : history?.canRedo);
  }
  const isEmpty = place.view !== "character" && history?.present.seed?.trim() === "";
  followSeed(isEmpty && document.activeElement.name !== "seed" ? { ...place } : null);
});
