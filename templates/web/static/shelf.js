// The shelf of kept characters, which every tab shares. Each has a key of its own, so tabs never collide.

import { same } from "./dom.js";
import { readShared, repaint, writeShared } from "./store.js";

const SHELF = "sheetpress.1.shelf.";

const entries = new Map(readShared(SHELF).map(([key, json]) => [key, JSON.parse(json)]));

addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(SHELF)) return;
  if (newValue) entries.set(key, JSON.parse(newValue));
  else entries.delete(key);
  repaint();
});

/** Give what stays the same when a character is played, or nothing if it has neither seed nor name. */
export const identityOf = ({ game, seed, number, name, player }) =>
  (seed || name) && JSON.stringify([game, seed, number, name, player]);

/** An entry is {id, character, order}. */
export const shelf = {
  get: (id) => entries.get(id),

  /** List a game's entries, in the order that they were kept. */
  of: (game) =>
    [...entries.values()].filter((entry) => entry.character.game === game).sort((a, b) => a.order - b.order),

  /** Find the entries that hold other versions of these characters. */
  otherVersionsOf(characters) {
    const identities = new Set(characters.map(identityOf).filter(Boolean));
    const exact = new Set(characters.map((character) => JSON.stringify(character)));
    return [...entries.values()].filter(
      ({ character }) => identities.has(identityOf(character)) && !exact.has(JSON.stringify(character)),
    );
  },

  /** Keep some characters, and return their ids. One that is here already is not kept twice. */
  add(characters) {
    const all = [...entries.values()];
    const known = Map.groupBy(all, (entry) => JSON.stringify(entry.character));
    let order = all.reduce((last, entry) => Math.max(last, entry.order), 0);
    return characters.map((character) => {
      const entry = known.get(JSON.stringify(character))?.shift();
      return (entry ?? this.put({ id: SHELF + crypto.randomUUID(), character, order: ++order })).id;
    });
  },

  put(entry) {
    if (same(entry, entries.get(entry.id))) return entry;
    entries.set(entry.id, entry);
    writeShared(entry.id, entry);
    repaint();
    return entry;
  },

  remove(id) {
    entries.delete(id);
    writeShared(id, undefined);
    repaint();
  },
};
