// Which game and which view are shown. They are in the address, so the browser's Back changes only them.

import { $, $$ } from "./dom.js";
import { clearNotices } from "./problems.js";
import { onChange, repaint, Stored } from "./store.js";

const [radios, tabs] = [$$("[name=game]"), $$("[data-goes]")];
const last = new Stored("place", {});

/** The seed in the address that the page was opened with, if any. */
export const openingSeed = new URLSearchParams(location.search).get("seed");
export const place = {};

function readAddress() {
  const address = new URLSearchParams(location.search);
  const named = address.size ? Object.fromEntries(address) : last.value;
  const known = (value, choices) => (choices.includes(value) ? value : choices[0]);
  place.game = known(
    named.game,
    radios.map((radio) => radio.value),
  );
  place.view = known(
    named.view,
    tabs.map((tab) => tab.dataset.goes),
  );
}

function writeAddress(method) {
  history[method](null, "", `?${new URLSearchParams(place)}`);
  last.set({ ...place });
}

/** Show another view, another game, or both. */
export function go({ game = place.game, view = place.view }) {
  if (game === place.game && view === place.view) return;
  if (view !== place.view) scrollTo(0, 0);
  Object.assign(place, { game, view });
  clearNotices();
  writeAddress("pushState");
}

readAddress();
writeAddress("replaceState");
addEventListener("popstate", () => {
  readAddress();
  clearNotices();
  repaint();
});

$("#games").onchange = ({ target }) => go({ game: target.value });
for (const tab of tabs) tab.onclick = () => go({ view: tab.dataset.goes });

// Enter in a lone field would send its form, and so leave the page.
document.onsubmit = (event) => event.preventDefault();

const gameTitle = (game) => radios.find(({ value }) => value === game).labels[0].textContent.trim();

onChange(() => {
  const { game, view } = place;
  for (const radio of radios) radio.checked = radio.value === game;
  for (const tab of tabs) tab.ariaCurrent = tab.dataset.goes === view ? "page" : null;
  for (const part of $$("[data-views]")) part.hidden = !part.dataset.views.split(" ").includes(view);
  Object.assign(document.documentElement.dataset, { game, view });
  document.title = `${gameTitle(game)} · Sheetpress`;
});
