// The event view: its files, its settings and its download.
//
// The server works in two stages. It seats a list, afresh or on top of a saved event, and then it applies the
// organiser's moves. A list may hold private answers, and a zip may hold a list, so only the seating is stored.

import { paintColumns } from "./columns.js";
import { $, $$, make, redraw, setText } from "./dom.js";
import { downloadWith } from "./downloads.js";
import { History } from "./history.js";
import { go, place } from "./navigation.js";
import { packs } from "./packs.js";
import { paper } from "./paper.js";
import { notify, Refusal, revealProblem, showProblems } from "./problems.js";
import { paintSeating } from "./seating.js";
import { follower, inTurn, post } from "./server.js";
import { onChange, repaint, Stored } from "./store.js";

const MOST_STORED = 6;
const SEATING_TEXTS = ["tables", "seats", "spares", "seed"];
const UNSET = {
  tables: null,
  seats: null,
  spares: null,
  games: null,
  title: null,
  paper: null,
  zines: null,
  kit: null,
};

const NO_LIST = { list: null, add: false, force: false };
const NO_EVENT = { saved: null, downloaded: null, moves: [], ...UNSET };

/**
 * `saved`, `list` and `downloaded` are each {name, key}. The last also has a remark, and a count of its moves.
 * A zip is `irreplaceable` if it has files that cannot be made again, such as reprints and the organiser's own.
 * `answers` are [setting, value] pairs about the list. A setting that is null is as usual, or as saved.
 */
const history = new History("event", { ...NO_EVENT, ...NO_LIST, answers: [], seed: "" });
const form = $("#settings");

export const eventView = { history: () => history };

// Steps name large things by key: lists and zips in memory, and the rest in storage.

const lists = new Map();
const zips = new Map(); // of files, or promises of them
const stored = new Stored("event.files", []);
const fetchStored = (key) => new Map(stored.value).get(key);

function store(value, key = crypto.randomUUID()) {
  const inUse = [history.present.saved?.key, history.present.downloaded?.key];
  const all = [...stored.value.filter(([old]) => old !== key), [key, value]];
  stored.set(all.filter(([old], at) => all.length - at <= MOST_STORED || inUse.includes(old)));
  for (const old of zips.keys()) if (!fetchStored(old)) zips.delete(old);
  return key;
}

/** Give the changes that make the last download the saved event, which later reprints are measured from. */
const fromDownload = ({ downloaded: { name, key, irreplaceable, moves: made }, moves }) => ({
  ...NO_LIST,
  saved: { name, key, irreplaceable },
  downloaded: null,
  moves: moves.slice(made),
});

/** Keep an event as the server packed it, and its zip. Returns what a step needs to name them. */
function keep({ name, data, irreplaceable }, zip) {
  const key = store(data);
  zips.set(key, zip);
  return { name, key, irreplaceable };
}

/** Open an event's zip (and what the server read from it), a sign-up list, or both. */
export function openEvent({ event, zip, list }) {
  const { saved } = history.present;
  const isAwaited = event && saved?.irreplaceable && !zips.has(saved.key) && fetchStored(saved.key) === event.data;
  if (isAwaited && !list) {
    zips.set(saved.key, zip);
    notify(`${event.name} is open again, and your changes are kept.`);
    return go({ view: "event" });
  }
  const changes = { ...NO_LIST };
  if (event) Object.assign(changes, NO_EVENT, { saved: keep(event, zip), answers: [] });
  // What has been downloaded may have been handed out, so a newer list updates it.
  else if (history.present.downloaded) Object.assign(changes, fromDownload(history.present));
  if (list) {
    changes.list = { name: list.name, key: crypto.randomUUID() };
    lists.set(changes.list.key, list);
  }
  history.push(changes);
  go({ view: "event" });
}

// Asking the server

const NOTHING = { problems: [], changes: [], notes: [] };
const lastReply = {};

/** Post, unless this is what was last posted there. */
async function postOnce(path, payload, list) {
  const key = JSON.stringify([payload, list]);
  if (lastReply[path]?.key === key) return lastReply[path].reply;
  const reply = await post(path, payload, list ? [lists.get(list.key)] : []);
  lastReply[path] = { key, reply };
  return reply;
}

async function seat({ saved, list, add, force, answers, games, tables, seats, spares, seed }) {
  const event = saved && fetchStored(saved.key);
  if (saved && !event) throw new Refusal([{ where: saved.name, what: "This is no longer kept here. Open it again." }]);
  if (!list && (saved || !tables?.trim())) return { ...NOTHING, data: event };
  const settings = { add, force, answers, games, tables, seats, spares, seed };
  const key = JSON.stringify([saved, list, settings]);
  if (list && !lists.has(list.key)) return fetchStored(key) ?? NOTHING;
  const seated = { ...NOTHING, ...(await postOnce("event/seat", { ...settings, event, packs: packs.value }, list)) };
  if (list && seated.data && fetchStored(key)?.data !== seated.data)
    store({ ...NOTHING, data: seated.data, changes: seated.changes }, key);
  return seated;
}

const planPayload = ({ saved, moves, title, zines, kit, paper: chosen }, seated) => ({
  event: seated.data,
  moves,
  title,
  zines,
  kit,
  paper: chosen ?? (saved ? null : paper.value),
});

async function work(step) {
  const seated = await seat(step);
  return { seated, plan: seated.data ? await postOnce("event/plan", planPayload(step, seated)) : null };
}

let shown = { seated: NOTHING, plan: null };

const followPlan = follower({
  region: $("#plan"),
  request: ([step]) => work(step),
  show(reply) {
    shown = reply;
    $("#plan").classList.remove("outdated");
    paint();
    showProblems($("#plan-problems"), reply.seated.problems, answer);
    const notes = [...reply.seated.notes, ...(reply.plan?.notes ?? []), ...(reply.plan?.refused.flat() ?? [])];
    showProblems($("#notes"), notes, answer);
  },
  fail(problems) {
    $("#plan").classList.add("outdated");
    showProblems($("#plan-problems"), problems);
  },
});

// Actions

function answer(setting, value) {
  const isSwitch = setting === "add" || setting === "force";
  const answers = [...history.present.answers, [setting, value]];
  history.push({ ...(isSwitch ? { [setting]: true } : { answers }), downloaded: null });
}

function move(who, to) {
  return inTurn(async () => {
    const before = shown.plan.changes.length;
    const moves = [...history.present.moves, [who, to]];
    const { plan } = await work({ ...history.present, moves });
    if (plan.refused.at(-1).length) throw new Refusal(plan.refused.at(-1));
    history.push({ moves });
    notify(plan.changes.slice(before).join("\n"));
  });
}

form.oninput = ({ target, inputType }) => {
  if (!target.name) return;
  let value = target.type === "checkbox" ? target.checked : target.value;
  if (target.name === "games") value = new FormData(form).getAll("games");
  const reseats = [...SEATING_TEXTS, "games", "add"].includes(target.name);
  history[inputType ? "type" : "push"]({ [target.name]: value, ...(reseats && { downloaded: null }) });
};
form.elements.seed.onblur = repaint;
$("#sheet").onchange = ({ target }) => answer("sheet", target.value);
$("#forget-answers").onclick = () => history.push({ answers: [] });
$("#saved-event button").onclick = $("#start-anew").onclick = () => history.push({ ...NO_EVENT, seed: "" });
$("#sign-up-list button").onclick = () => history.push({ ...NO_LIST, answers: [], moves: [], downloaded: null });
$("#carry-on button").onclick = () => history.push(fromDownload(history.present));

let downloading;

downloadWith($(".download", form), form, {
  async begin() {
    downloading = history.present;
    const { seated, plan } = await work(downloading);
    const { saved } = downloading;
    const zip = await zips.get(saved?.key);
    if (!plan) {
      if (!revealProblem()) notify("Open a sign-up list first, or tick a game and give a number of tables.");
    } else if (saved?.irreplaceable && !zip) askForZip(saved);
    else return post("event/download", planPayload(downloading, seated), zip ? [zip] : []);
  },
  done(job, address) {
    const zip = fetch(address).then((reply) => (reply.ok ? reply.blob() : null));
    const kept = keep(job, zip.catch(() => null));
    history.amend({ downloaded: { ...kept, remark: job.remark, moves: downloading.moves.length } });
    notify(job.remark);
  },
});

function askForZip(saved) {
  zips.delete(saved.key);
  const run = () => {
    history.amend({ saved: { ...saved, irreplaceable: false } });
    $(".download", form).click();
  };
  notify(`Open ${saved.name} again, so that the new zip keeps its earlier reprints and any files of your own.`, {
    label: "Download without them",
    run,
  });
}

// Painting

function paintFile(box, file) {
  box.hidden = !file;
  $("b", box).textContent = file?.name ?? "";
}

function paintLines(box, lines) {
  box.hidden = !lines.length;
  redraw($("ul", box), lines, () => lines.map((line) => make("li", {}, line)));
}

function paintSettings(step, plan) {
  const { saved, list } = step;
  const value = (key) => step[key] ?? (saved ? plan?.settings[key] : null);
  const canSeat = list ? lists.has(list.key) : !saved;
  for (const key of ["title", ...SEATING_TEXTS]) setText(form.elements[key], value(key) ?? "");
  if (saved) setText(form.elements.seed, plan?.settings.seed ?? "");
  for (const key of ["zines", "kit", "add"]) form.elements[key].checked = Boolean(value(key));
  for (const box of $$("[name=games]", form)) box.checked = (value("games") ?? []).includes(box.value);
  form.elements.paper.value = value("paper") ?? paper.value;
  for (const key of ["tables", "seats", "add"]) form.elements[key].disabled = !canSeat;
  for (const key of ["spares", "seed"]) form.elements[key].disabled = !canSeat || Boolean(saved);
  $("#event-games").disabled = $("#forget-answers").disabled = !canSeat;
}

function paint() {
  const [step, { seated, plan }] = [history.present, shown];
  const { saved, list, answers, downloaded } = step;
  paintFile($("#saved-event"), saved);
  paintFile($("#sign-up-list"), list);
  $("#list-gone").hidden = !list || lists.has(list.key);
  $("#list-gone span").hidden = !plan;
  $("#carry-on").hidden = !downloaded;
  $("#carry-on span").textContent = downloaded?.remark ?? "";
  $("#newcomers").hidden = !(saved && list);
  $("#open-list span").textContent = saved || downloaded ? "Open a newer list" : "Open or drop a list";
  $("#forget-answers").hidden = !answers.length;
  paintSettings(step, plan);
  paintColumns(seated, answer);
  paintSeating(plan, move);
  $("#intro").hidden = Boolean(plan || list || saved);
  paintLines($("#changes"), seated.changes.length || !(plan && saved && list) ? seated.changes : ["Nothing."]);
  paintLines($("#moves"), plan?.changes ?? []);
}

onChange(() => {
  if (place.view !== "event") return;
  if (history.present.seed.trim()) followPlan([history.present, paper.value, packs.value]);
  paint();
});
