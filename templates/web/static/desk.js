// The character view: rolling, locking, choosing and typing.

import { $, $$, announce, isNew, setText } from "./dom.js";
import { paintPicks, readPicks, wishes } from "./picks.js";
import { address, era, keep, keepTyping, onChange, packs, repaint, state, step } from "./state.js";
import { paintTraits } from "./traits.js";
import { inTurn } from "./turns.js";

const problems = $("#desk-problems");

export const newDesk = (characters = []) => ({ characters, at: 0, locks: [], typed: {}, standing: {} });
export const deskOf = (game = state.game) => (state.desks[game] ??= newDesk());

/** Send the character with whatever has been typed, and put the reply in its place. */
async function send(post, path, game, more = {}) {
  const desk = deskOf(game);
  const typed = { ...desk.typed };
  const locks = [...desk.locks, ...Object.keys(typed).filter((key) => typed[key].trim())];
  const asked = { game, packs: packs(), character: desk.characters[desk.at], standing: wishes(desk.standing) };
  const { character, ...shown } = await post(path, { ...asked, typed, locks, ...more });
  desk.characters[desk.at] = character;
  Object.assign(desk, shown, { stale: false });
  for (const key in typed) if (desk.typed[key] === typed[key]) delete desk.typed[key];
}

/** Bring the character up to date: roll the first one, or take in typing, a new file or a new pack. */
export async function settle(post, game) {
  const desk = deskOf(game);
  if (!isUnsettled(desk)) return;
  const seed = Object.values(state.desks).some(({ traits }) => traits) ? null : address.get("seed");
  await send(post, desk.characters.length ? "show" : "roll", game, { seed });
  keep();
}

const isUnsettled = (desk) => !desk.traits || desk.stale || Object.keys(desk.typed).length > 0;

/** Do something to this game's desk, once it is settled. */
function act(task) {
  const { game } = state;
  inTurn(problems, async (post) => {
    await settle(post, game);
    await task(deskOf(game), (path, more) => send(post, path, game, more));
  });
}

function change(path, more = () => ({})) {
  act(async (desk, send) => {
    try {
      await send(path, more(desk));
    } catch (error) {
      repaint(); // a list goes back to the value that stands
      throw error;
    }
    step("change");
    announce(desk.summary);
  });
}

/** By the time of an action's turn, its row may hold a trait with another key. */
const keyNow = (desk, trait) => (desk.traits.find(({ label }) => label === trait.label) ?? trait).key;

const actions = {
  reroll: (trait) => change("reroll", (desk) => ({ trait: keyNow(desk, trait) })),
  choose: (trait, picks) => change("reroll", (desk) => ({ trait: keyNow(desk, trait), picks: wishes(picks) })),
  take: (offer) => change("take", () => ({ offer })),
  lock: (trait) =>
    act((desk) => {
      const key = keyNow(desk, trait);
      desk.locks = desk.locks.includes(key) ? desk.locks.filter((one) => one !== key) : [...desk.locks, key];
      keep();
    }),
  type(key, text) {
    deskOf().typed[key] = text;
    paintTraits(deskOf(), actions);
    keepTyping("typing");
  },
};

function turnPage(by) {
  act((desk) => {
    const at = (desk.at + by + desk.characters.length) % desk.characters.length;
    Object.assign(desk, { at, locks: [], stale: true });
    keep();
  });
}

$("#roll").onclick = () => change("roll");
$("#undo").onclick = () => state.undoes && history.back();
$("#own").oninput = ({ target }) => actions.type(target.name, target.value);
$("#desk").addEventListener("focusout", () => Object.keys(deskOf().typed).length && repaint());
$("#standing").onchange = () => {
  deskOf().standing = readPicks($("#standing"));
  keep();
};
for (const button of $$("#pager button")) button.onclick = () => turnPage(Number(button.dataset.step));

onChange(() => {
  if (state.view !== "character") return;
  const desk = deskOf();
  const { characters, at, typed } = desk;
  // Once for each state of the desk, so that what was refused is not sent again and again.
  if (isNew(problems, [era, state.game, isUnsettled(desk), typed, at]) && isUnsettled(desk)) act(() => {});
  paintTraits(desk, actions);
  paintPicks($("#standing"), "standing", desk.standing);
  for (const field of $("#own").elements) setText(field, typed[field.name] ?? characters[at]?.[field.name] ?? "");
  $("#roll span").textContent = desk.locks.length ? "Roll the rest" : "Roll";
  $("#undo").ariaDisabled = !state.undoes;
  $("#text").textContent = desk.text ?? "";
  $("#pager").hidden = characters.length < 2;
  $("#pager span").textContent = `Character ${at + 1} of ${characters.length}`;
});
