// All that the page knows. It lives in the tab's history, so it outlasts a reload and Back undoes a roll.

import { $$ } from "./dom.js";

const VIEWS = $$("[data-goes]").map((button) => button.dataset.goes);
const GAMES = $$("[name=game]").map((radio) => radio.value);
const TYPING_PAUSE = 250;

export const address = new URLSearchParams(location.search);
const known = (name, choices) => choices.find((choice) => choice === address.get(name)) ?? choices[0];

const opening = () => ({
  view: known("view", VIEWS),
  game: known("game", GAMES),
  packs: [],
  desks: {}, // by game: its characters, which one is shown, its locks, and what is being typed
  runs: { batch: {}, blanks: {} }, // by game
  look: { layout: "sheet", paper: document.documentElement.dataset.paper },
  undoes: "", // what Undo would take back: "change", "typing", or nothing
});

export let state = history.state ?? opening();

/** Counts moves through the history. Work begun before one is dropped. */
export let era = 0;

const painters = [];
let pause;

export const onChange = (paint) => painters.push(paint);

export function repaint() {
  clearTimeout(pause);
  for (const paint of painters) paint();
}

/** Keep a change to the state. */
export function keep() {
  save("replaceState");
  repaint();
}

/** Keep a keystroke at once, and act on it when the typing pauses. A spell of it may be one step to undo. */
export function keepTyping(undoes = state.undoes) {
  const begins = undoes !== state.undoes;
  state.undoes = undoes;
  save(begins ? "pushState" : "replaceState");
  clearTimeout(pause);
  pause = setTimeout(repaint, TYPING_PAUSE);
}

/** Keep a change as a step that Back returns from. */
export function step(undoes = "") {
  state.undoes = undoes;
  save("pushState");
  repaint();
}

export const packs = () => state.packs.map(({ name, data }) => ({ name, data }));

function save(how) {
  try {
    history[how](state, "", `?${new URLSearchParams({ game: state.game, view: state.view })}`);
  } catch (error) {
    // Some browsers ration these calls. The next one saves everything.
    if (error.name !== "SecurityError") throw error;
  }
}

addEventListener("popstate", (event) => {
  era += 1;
  const then = event.state ?? opening();
  state = { ...then, desks: { ...state.desks, ...then.desks }, look: state.look, event: state.event };
  keep();
});
