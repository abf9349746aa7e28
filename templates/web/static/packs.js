// The packs that are open, and what each game offers with them.

import { $, iconButton, make, redraw } from "./dom.js";
import { place } from "./navigation.js";
import { notify, showProblems } from "./problems.js";
import { follower, inTurn, post } from "./server.js";
import { onChange, repaint, Stored } from "./store.js";

/** Each is {name, data, title, game}, in the order that they apply. */
export const packs = new Stored("packs", []);

let offered = { games: {} };

/** Give a game's picks and printables, or undefined until the server has listed them for the open packs. */
export const formsOf = (game) => (offered.packs === packs.value ? offered.games[game] : undefined);

export async function loadForms() {
  const sent = packs.value;
  if (offered.packs !== sent) offered = { packs: sent, games: await post("games", { packs: sent }) };
  repaint();
}

const followForms = follower({
  region: $("#packs"),
  request: loadForms,
  show: () => showProblems($("#pack-problems"), []),
  fail: (problems) => showProblems($("#pack-problems"), problems),
});

/** Remove a pack, and with it any that cannot do without it. */
async function remove(pack) {
  const before = packs.value;
  const { usable } = await post("packs/usable", { packs: before.filter(({ name }) => name !== pack.name) });
  packs.set(before.filter(({ name }) => usable.includes(name)));
  const others = before.filter((one) => one.name !== pack.name && !usable.includes(one.name));
  const also = others.map(({ title }) => ` “${title}” builds on it, and is removed too.`).join("");
  notify(`Removed “${pack.title}”.${also}`, { label: "Put back", run: () => packs.set(before) });
}

const chip = (pack) =>
  make(
    "li",
    {},
    "Pack: ",
    make("b", {}, pack.title),
    iconButton(`Remove ${pack.title}`, () => inTurn(() => remove(pack)), "close"),
  );

onChange(() => {
  followForms([packs.value, offered.packs === packs.value]);
  const shown = packs.value.filter(({ game }) => game === place.game || place.view === "event");
  redraw(
    $("#packs"),
    shown.map(({ name, title }) => ({ name, title })),
    (all) => all.map(chip),
  );
});
