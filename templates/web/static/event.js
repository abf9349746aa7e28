// The event view. The list may hold private answers, so it is kept out of the tab's history.

import { $, $$, isNew, setText } from "./dom.js";
import { follow, isPrinting } from "./downloads.js";
import { clearProblems, report, showProblems } from "./problems.js";
import { paintPlan } from "./seating.js";
import { newestOnly, post } from "./server.js";
import { keep, keepTyping, onChange, packs, state, step } from "./state.js";
import { inTurn } from "./turns.js";

const [form, problems] = [$("#settings"), $("#plan-problems")];
const TEXTS = ["title", "tables", "seats", "spares", "seed"];

let list = null;
let opened = 0;
let reading = { columns: {}, sheet: "" };

const settings = () => (state.event ??= { ...Object.fromEntries(TEXTS.map((key) => [key, ""])), games: [] });
const asked = () => ({ ...settings(), ...reading, paper: state.look.paper, packs: packs() });
const files = () => (list ? [list] : []);

export function openList(file) {
  [list, opened, reading] = [file, opened + 1, { columns: {}, sheet: "" }];
  state.view = "event";
  step();
}

/** Give a column a field, or with "" none. */
function assign(column, field) {
  if (column.field) reading.columns[column.field] = "";
  for (const [other, name] of Object.entries(reading.columns)) if (name === column.name) reading.columns[other] = "";
  if (field) reading.columns[field] = column.name;
  keep();
}

/** The seed is fixed before the seating is shown, so that the download is what was checked. */
async function seed(post) {
  if (settings().seed.trim()) return;
  settings().seed = (await post("seed")).seed;
  keep();
}

const fetchPlan = newestOnly({
  request: async ({ begun, ...wish }) => (begun ? post("event/plan", wish, files()) : null),
  show(plan) {
    paintPlan(plan, assign);
    showProblems(problems, plan?.problems ?? []);
  },
  refuse: (error) => report(problems, error),
  region: $("#plan"),
});

form.oninput = ({ target }) => {
  if (target.type === "file") return;
  const data = new FormData(form);
  for (const key of TEXTS) settings()[key] = data.get(key);
  Object.assign(settings(), { games: data.getAll("games"), zines: data.has("zines") });
  state.look.paper = data.get("paper");
  if (target.name === "sheet") reading = { columns: {}, sheet: target.value };
  keepTyping();
};
form.onchange = ({ target }) => target.type === "file" || keep();
form.seed.onblur = keep;
$("#list-name button").onclick = () => openList(null);
$("#folder").onclick = () =>
  inTurn($(".problems", form), async (post) => {
    if (isPrinting(form)) return $(".meter button", form).focus();
    const unsolved = $("#plan .problem, #settings .plate .problem");
    if (unsolved) return unsolved.scrollIntoView({ block: "center" });
    await seed(post);
    follow(await post("event/folder", asked(), files()), form);
  });

onChange(() => {
  if (state.view !== "event") return;
  const { games, zines, tables } = settings();
  for (const key of TEXTS) setText(form.elements[key], settings()[key]);
  for (const box of $$("[name=games]", form)) box.checked = games.includes(box.value);
  form.zines.checked = !!zines;
  form.paper.value = state.look.paper;
  $("#list-name").hidden = !list;
  $("#list-name b").textContent = list?.name ?? "";
  if (!settings().seed.trim()) {
    if (document.activeElement !== form.seed) inTurn($(".problems", form), seed);
  } else if (isNew(form, [asked(), opened])) {
    clearProblems($(".problems", form));
    fetchPlan({ ...asked(), begun: !!(list || tables.trim()) });
  }
});
