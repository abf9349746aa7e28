// The views that print a run from a form: a batch, blanks, and the game master's material.

import { $, $$, andMore, counted, forPlayer, make, redraw, setOptions, setText } from "./dom.js";
import { History } from "./history.js";
import { place } from "./navigation.js";
import { formsOf } from "./packs.js";
import { partyOf } from "./party.js";
import { chosen, paintPicks, readPicks } from "./picks.js";
import { inTurn, post } from "./server.js";
import { onChange, oneFor, repaint } from "./store.js";

const USUAL_BATCH = 6;

/** Keep a form's named fields in a history for each game. `request` and `paint` do the rest of its work. */
function formView(view, initial, { request, paint, picksChanged }) {
  const form = $(`#${view}`);
  const history = oneFor((game) => new History(`${view}.${game}`, initial));
  form.oninput = ({ target, inputType }) => {
    const own = history(place.game);
    const value = target.type === "checkbox" ? target.checked : target.value;
    const changes = target.name in initial ? { [target.name]: value } : picksChanged(own.present, form);
    own[inputType ? "type" : "push"](changes);
  };
  if (form.elements.seed) {
    form.elements.seed.onblur = repaint;
    $(".roll", form).onclick = () => {
      const own = history(place.game);
      inTurn(async () => own.push(await post("seed")));
    };
  }
  onChange(() => {
    const forms = formsOf(place.game);
    if (place.view !== view || !forms) return;
    const { present } = history(place.game);
    paint(present, forms, form);
    for (const field of $$("[name]", form).filter(({ name }) => name in initial)) {
      if (field.type === "checkbox") field.checked = present[field.name];
      else if (field.matches("textarea, [type=text]")) setText(field, present[field.name]);
    }
  });
  return { history, request: (game) => formsOf(game) && request(history(game).present, formsOf(game), game) };
}

// A batch. `wishes` holds the picks and pronouns of each player by name, and those for everyone under "".

const playersOf = ({ players }) =>
  players
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const chooserOf = (batch) => (playersOf(batch).includes(batch.chooser) ? batch.chooser : "");
const wishesOf = (batch, player) => new Map(batch.wishes).get(player) ?? { picks: {}, pronouns: "" };

export const batchView = formView(
  "batch",
  { count: "", seed: "", players: "", chooser: "", wishes: [] },
  {
    picksChanged(batch, form) {
      const wishes = { picks: readPicks(form), pronouns: $("#batch-pronouns").value };
      return { wishes: [...new Map(batch.wishes).set(chooserOf(batch), wishes)] };
    },
    request(batch, forms) {
      const players = playersOf(batch).map((name) => {
        const { picks, pronouns } = wishesOf(batch, name);
        return { name, pronouns, picks: chosen(forms.batch, picks) };
      });
      const count = batch.count.trim() || players.length || USUAL_BATCH;
      return { of: "batch", count, seed: batch.seed, players, picks: chosen(forms.batch, wishesOf(batch, "").picks) };
    },
    paint(batch, forms, form) {
      const [players, chooser] = [playersOf(batch), chooserOf(batch)];
      const { picks, pronouns } = wishesOf(batch, chooser);
      form.elements.count.placeholder = players.length || USUAL_BATCH;
      setOptions(form.elements.chooser, [["", "Everyone"], ...[...new Set(players)].map((one) => [one, one])], chooser);
      form.elements.chooser.parentElement.hidden = !players.length;
      $("#batch-pronouns").parentElement.hidden = !chooser;
      setText($("#batch-pronouns"), pronouns);
      paintPicks($("#batch-picks"), forms.batch, picks);
    },
  },
);

export const blanksView = formView(
  "blanks",
  { count: "", picks: {} },
  {
    picksChanged: (_, form) => ({ picks: readPicks(form) }),
    request: ({ count, picks }, forms) => ({
      of: "blanks",
      count: count.trim() || 1,
      picks: chosen(forms.blanks, picks),
    }),
    paint: ({ picks }, forms) => paintPicks($("#blanks-picks"), forms.blanks, picks),
  },
);

// The game master's material. Each kind is one of the game's printables, or its rules booklet.

const kindOf = ({ kind }, { printables }) => printables.find(({ name }) => name === kind) ?? printables[0];

export const masterView = formView(
  "master",
  { kind: "", seed: "", all: false, party: true, wishes: {} },
  {
    picksChanged(master, form) {
      const wishes = { picks: readPicks(form), count: form.elements.count.value };
      return { wishes: { ...master.wishes, [kindOf(master, formsOf(place.game)).name]: wishes } };
    },
    request(master, forms, game) {
      const kind = kindOf(master, forms);
      if (kind.name === "booklet") return { of: "booklet" };
      const [{ picks, count = "" } = {}, all] = [master.wishes[kind.name], kind.takes_all && master.all];
      return {
        of: "printable",
        printable: kind.name,
        all,
        seed: master.seed,
        count: (kind.usual_count && !all && count.trim()) || null,
        picks: chosen(kind.picks, picks),
        characters: kind.takes_party && master.party ? partyOf(game) : [],
      };
    },
    paint(master, forms, form) {
      const kind = kindOf(master, forms);
      const [{ picks, count = "" } = {}, { length }] = [master.wishes[kind.name], partyOf(place.game)];
      const isRolled = kind.name !== "booklet" && !(kind.takes_all && master.all);
      redraw($("#kinds"), forms.printables, (kinds) => kinds.map(kindRadio));
      for (const radio of $$("[name=kind]", form)) radio.checked = radio.value === kind.name;
      const shown = {
        count: isRolled && kind.usual_count,
        seed: isRolled,
        all: kind.takes_all,
        party: kind.takes_party,
      };
      for (const [name, isShown] of Object.entries(shown)) form.elements[name].parentElement.hidden = !isShown;
      $("#master-settings").hidden = kind.name === "booklet";
      $("#master-settings h2").textContent = kind.title;
      $(".roll", form).disabled = !isRolled;
      form.elements.count.placeholder = kind.usual_count;
      setText(form.elements.count, count);
      form.elements.party.disabled = !length;
      $("#master-party").textContent = length ? counted(length, "character") : "Keep some characters first";
      paintPicks($("#master-picks"), kind.picks, picks);
    },
  },
);

const kindRadio = ({ name, title, help }) =>
  make(
    "label",
    { class: "tick" },
    make("input", { type: "radio", name: "kind", value: name }),
    make("span", {}, make("b", {}, title), make("small", {}, help)),
  );

/** List the first characters of a batch. */
export function paintRoster({ roster, size }) {
  const row = ({ player, name, summary }) =>
    make("li", {}, make("b", {}, name), player && forPlayer(player), make("small", {}, summary));
  $("#roster").replaceChildren(...roster.map(row));
  $("#more-roster").textContent = andMore(size - roster.length, "character");
}
