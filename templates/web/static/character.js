// The character view: rolling, locking, choosing, typing and keeping.

import { $, announce, same, setText } from "./dom.js";
import { History } from "./history.js";
import { go, openingSeed, place } from "./navigation.js";
import { formsOf, loadForms, packs } from "./packs.js";
import { chosen, paintPicks, readPicks } from "./picks.js";
import { paintPlay } from "./play.js";
import { notify, showProblems } from "./problems.js";
import { follower, inTurn, post } from "./server.js";
import { identityOf, shelf } from "./shelf.js";
import { onChange, oneFor, repaint, Stored } from "./store.js";
import { paintTraits, textOf } from "./traits.js";

// With no character, one is rolled from the seed. `shelved` is its id on the shelf, if it is kept there.
const NEW = { character: null, seed: "", locks: [], shelved: null };

const historyOf = oneFor((game) => new History(`character.${game}`, { ...NEW, picks: {} }));
const mode = new Stored("mode", "roll");
const panel = $("#character");

if (openingSeed) {
  const history = historyOf(place.game);
  history[history.present.character ? "push" : "amend"]({ ...NEW, seed: openingSeed });
}

export const characterView = {
  history: historyOf,
  request: (game) => ({ characters: [historyOf(game).present.character].filter(Boolean) }),
};

/** Show a character from a file or the shelf. Undo returns to the one before. */
export function openCharacter(character, shelved = null) {
  historyOf(character.game).push({ ...NEW, character, shelved });
  go({ game: character.game, view: "character" });
}

/** Add a paragraph to the notes of a kept character or, with no id, of the game's present one. */
export function addToNotes(game, id, text) {
  const noted = (one) => ({ character: { ...one, notes: [one.notes, text].filter(Boolean).join("\n") } });
  if (id) shelf.put({ ...shelf.get(id), ...noted(shelf.get(id).character) });
  else edit(historyOf(game), "push", noted(historyOf(game).present.character));
}

// The shelf

/** Find the shelf's copy, unless another tab has changed it. After Undo, it is ahead of the present. */
function shelfEntry({ present, future }) {
  const entry = shelf.get(present.shelved);
  return entry && [present, ...future].some((step) => same(step.character, entry.character)) ? entry : null;
}

/** Change the character, and its copy on the shelf too. `how` is "push" or "type". */
function edit(history, how, changes) {
  const entry = shelfEntry(history);
  history[how](changes);
  if (entry?.id === history.present.shelved) shelf.put({ ...entry, character: history.present.character });
}

function keep(history) {
  const [entry, { character }] = [shelfEntry(history), history.present];
  if (!character) return;
  history.amend({ shelved: entry ? shelf.put({ ...entry, character }).id : shelf.add([character])[0] });
  announce("Kept on the shelf.");
}

/** Keep a character that was opened, with any changes since if it is still the present one. */
export function keepOpened(character) {
  const history = historyOf(character.game);
  if (identityOf(history.present.character ?? {}) === identityOf(character)) keep(history);
  else shelf.add([character]);
}

// What the server says about a character: its rows, its text, and what can happen to it in play

const descriptions = new WeakMap();
let shown = null;

async function describe(game, { character, seed }) {
  const [known, sent] = [descriptions.get(character), packs.value];
  if (known?.packs === sent) return known;
  const description = { ...(await post("show", { game, packs: sent, character, seed })), game, packs: sent };
  descriptions.set(character ?? description.character, description);
  return description;
}

const followDescription = follower({
  region: panel,
  request: ({ game, ...step }) => describe(game, step),
  show(description, { game, character }) {
    shown = description;
    if (!character) historyOf(game).amend({ character: description.character });
    panel.classList.remove("outdated");
    paint();
    showProblems($("#character-problems"), description.problems);
  },
  fail(problems) {
    panel.classList.add("outdated");
    showProblems($("#character-problems"), problems);
  },
});

// Actions

function act(task) {
  const { game } = place;
  return inTurn(() => task(historyOf(game), game));
}

/** Have the server change the character. Whatever is typed while it does so is kept. */
async function send(path, history, game, payload) {
  await loadForms();
  const sent = history.present;
  const general = chosen(formsOf(game).general, sent.picks);
  const { character, locks } = sent;
  const reply = await post(path, { game, packs: packs.value, character, locks, general, ...payload });
  const now = history.present;
  const typed = Object.entries(now.character ?? {}).filter(([key, value]) => character && value !== character[key]);
  edit(history, "push", {
    character: { ...reply.character, ...Object.fromEntries(typed) },
    locks: [...new Set([...reply.locks, ...now.locks.filter((key) => !locks.includes(key))])],
    shelved: path === "roll" ? null : now.shelved,
  });
  if (reply.outcome) notify(reply.outcome);
  else announce(reply.summary);
}

// A list goes back to the value that stands if its choice is refused.
const change = (path, payload) => act((history, game) => send(path, history, game, payload)).then(repaint);

const withLock = (locks, key, locked) => [...locks.filter((one) => one !== key), ...(locked ? [key] : [])];

// Rows go by their labels, since a row may hold a trait with another key by the time of an action's turn.
const actions = {
  reroll: ({ label }) => change("reroll", { trait: label }),
  choose: ({ label }, picks) => change("reroll", { trait: label, picks }),
  swap: (offer) => change("swap", { offer }),
  play: (action, inputs) => change("play", { action, inputs }),

  /** With `locked` left out, turn the lock on if it is off, and off if it is on. */
  lock: (trait, locked) =>
    act(async (history, game) => {
      const { traits } = await describe(game, history.present).catch(() => shown);
      const { key } = traits.find(({ label }) => label === trait.label) ?? trait;
      const { locks } = history.present;
      if (locked !== locks.includes(key)) history.push({ locks: withLock(locks, key, !locks.includes(key)) });
    }),

  /** Typing over a trait locks it, and emptying it frees it. */
  type({ key, lines, lockable }, text) {
    const history = historyOf(place.game);
    const { character, locks } = history.present;
    edit(history, "type", {
      character: { ...character, [key]: lines ? text.split("\n") : text },
      locks: lockable ? withLock(locks, key, text.trim()) : locks,
    });
  },
};

$("#roll").onclick = () => change("roll");
$("#keep").onclick = () => act(keep);
$("#mode").onchange = ({ target }) => mode.set(target.value);
$("#own").oninput = ({ target }) => actions.type({ key: target.name }, target.value);
$("#general").onchange = () => historyOf(place.game).push({ picks: readPicks($("#general")) });

function paint() {
  const history = historyOf(place.game);
  const { character, locks, picks } = history.present;
  const description = character && shown?.game === place.game ? shown : null;
  const entry = shelfEntry(history);
  const isKept = entry && same(entry.character, character);
  panel.dataset.mode = $("#mode").elements.mode.value = mode.value;
  $("#roll").hidden = mode.value === "play";
  $("#roll span").textContent = locks.length ? "Roll the rest" : "Roll";
  $("#keep span").textContent = isKept ? "On the shelf" : entry ? "Update the shelf" : "Keep on the shelf";
  $("#keep").ariaDisabled = Boolean(isKept);
  paintTraits($("#traits"), description?.traits ?? [], history.present, actions);
  paintPlay(description?.play, history.present, actions);
  paintPicks($("#general"), formsOf(place.game)?.general ?? [], picks);
  $("#own").inert = !character;
  for (const field of $("#own").elements) setText(field, textOf(character, field.name));
}

onChange(() => {
  if (place.view !== "character") return;
  const { character, seed } = historyOf(place.game).present;
  followDescription({ game: place.game, character, seed, packs: packs.value });
  paint();
});
