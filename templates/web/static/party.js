// The shelf view: the kept characters, and which of them make the party.

import { keepOpened, openCharacter } from "./character.js";
import { $, button, counted, forPlayer, iconButton, make, paintRows } from "./dom.js";
import { go, place } from "./navigation.js";
import { packs } from "./packs.js";
import { clearNotices, notify } from "./problems.js";
import { follower, post } from "./server.js";
import { shelf } from "./shelf.js";
import { onChange, oneFor, repaint, Stored } from "./store.js";

/** The ids of the kept characters that are not in the party. */
const leftOut = oneFor((game) => new Stored(`left-out.${game}`, []));

function partyEntries(game) {
  const out = new Set(leftOut(game).value);
  return shelf.of(game).filter(({ id }) => !out.has(id));
}

export const partyOf = (game) => partyEntries(game).map(({ character }) => character);
export const shelfView = { request: (game) => ({ characters: partyOf(game) }) };

/** Put characters on the shelf, make them its party, and show it. Returns their ids. */
export function openParty(characters) {
  const ids = shelf.add(characters);
  const opened = new Set(ids);
  for (const game of new Set(characters.map((one) => one.game))) {
    leftOut(game).set(
      shelf
        .of(game)
        .map(({ id }) => id)
        .filter((id) => !opened.has(id)),
    );
  }
  go({ game: characters[0].game, view: "shelf" });
  return ids;
}

/** Offer to put characters that were opened, perhaps after play, in place of the shelf's versions of them. */
export function offerToReplace(characters) {
  const others = shelf.otherVersionsOf(characters);
  if (!others.length) return;
  const run = () => {
    if (characters.length === 1) keepOpened(characters[0]);
    takeOff(others, `the other version of ${described(others)}`);
  };
  notify(`The shelf has another version of ${described(others)}.`, { label: "Replace on the shelf", run });
}

function remove(entries) {
  clearNotices();
  takeOff(entries, described(entries));
}

function takeOff(entries, what) {
  for (const { id } of entries) shelf.remove(id);
  notify(`Took ${what} off the shelf.`, { label: "Put back", run: () => entries.forEach(shelf.put) });
}

const titleOf = ({ name, player }) => name || player || "Unnamed";
const described = (entries) =>
  entries.length === 1 ? titleOf(entries[0].character) : counted(entries.length, "character");

let summaries = {};

const followSummaries = follower({
  region: $("#shelf"),
  request: (payload) => post("summaries", payload),
  show(reply) {
    summaries = reply;
    repaint();
  },
  fail() {},
});

class EntryRow {
  constructor({ id, character: { game } }) {
    const others = () => leftOut(game).value.filter((other) => other !== id);
    const onchange = () => leftOut(game).set(this.box.checked ? others() : [...others(), id]);
    this.box = make("input", { type: "checkbox", onchange });
    this.text = make("span");
    this.open = button({ onclick: () => openCharacter(this.entry.character, id) }, "Open");
    // A double click must not remove the next character too, which moves up under the pointer.
    this.remove = iconButton("Remove", ({ detail }) => detail > 1 || remove([this.entry]), "close");
    this.element = make("li", {}, make("label", { class: "tick" }, this.box, this.text), this.open, this.remove);
  }

  show({ entry, inParty, summary }) {
    this.box.checked = inParty;
    if (entry === this.entry && summary === this.summary) return;
    Object.assign(this, { entry, summary });
    const [title, { name, player }] = [titleOf(entry.character), entry.character];
    const whose = name && player ? forPlayer(player) : "";
    this.text.replaceChildren(make("b", {}, title), whose, make("small", {}, summary));
    this.open.ariaLabel = `Open ${title}`;
    this.remove.ariaLabel = `Remove ${title}`;
  }
}

$("#whole-shelf").onchange = ({ target }) =>
  leftOut(place.game).set(target.checked ? [] : shelf.of(place.game).map(({ id }) => id));
$("#remove-party").onclick = () => remove(partyEntries(place.game));

onChange(() => {
  const { game, view } = place;
  const entries = shelf.of(game);
  $("#shelf-count").textContent = entries.length || "";
  if (view !== "shelf") return;
  const party = new Set(partyEntries(game));
  const characters = Object.fromEntries(entries.map(({ id, character }) => [id, character]));
  followSummaries({ game, packs: packs.value, characters });
  const rows = entries.map((entry) => ({ entry, inParty: party.has(entry), summary: summaries[entry.id] }));
  paintRows(
    $("#kept"),
    rows,
    ({ entry }) => entry.id,
    ({ entry }) => new EntryRow(entry),
  );
  $("#shelf-empty").hidden = entries.length > 0;
  $("#shelf-full").hidden = entries.length === 0;
  $("#whole-shelf").checked = party.size === entries.length;
  $("#whole-shelf").indeterminate = party.size > 0 && party.size < entries.length;
  $("#party-size").textContent = `${party.size} of ${entries.length} in the party`;
  $("#remove-party").hidden = party.size < 2;
});
