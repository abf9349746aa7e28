// Opening and dropping files, and the packs that are open.

import { newDesk } from "./desk.js";
import { $, announce, icon, isNew, make } from "./dom.js";
import { openList } from "./event.js";
import { Refusal } from "./server.js";
import { onChange, packs, state, step } from "./state.js";
import { inTurn } from "./turns.js";

const LIST = /\.(csv|tsv|xlsx?|ods)$/i;
const OURS = /\.(toml|json|pdf)(\.txt)?$/i;
const { fileBytes, pdfBytes } = document.documentElement.dataset;

/** A copy, since the file may change on disk. One byte past the limit is enough for the server to refuse it. */
async function read(file) {
  const most = Number(/\.pdf$/i.test(file.name) ? pdfBytes : fileBytes) + 1;
  try {
    return new File([await file.slice(0, most).arrayBuffer()], file.name);
  } catch {
    throw new Refusal([{ where: file.name, what: "This cannot be read. If it is a folder, drop the files in it." }]);
  }
}

function open(files, isList) {
  inTurn($("#file-problems"), async (post) => {
    const copies = await Promise.all(files.map(read));
    const [lists, others] = [copies.filter(isList), copies.filter((file) => !isList(file))];
    if (lists.length > 1) throw new Refusal([{ where: "", what: "An event takes one sign-up list. Drop just one." }]);
    if (others.length) take(await post("open", { packs: packs() }, others));
    if (lists.length) openList(lists[0]);
    announce(`Opened ${files.map((file) => file.name).join(", ")}`);
  });
}

function take({ packs, characters }) {
  for (const [game, own] of Map.groupBy(characters, (one) => one.game)) state.desks[game] = newDesk(own);
  if (characters.length) state.view = "character";
  state.game = (characters[0] ?? packs[0]).game;
  setPacks([...new Map([...state.packs, ...packs].map((pack) => [pack.name, pack])).values()]);
}

function setPacks(packs) {
  state.packs = packs;
  for (const desk of Object.values(state.desks)) desk.stale = true;
  step("change");
}

const looksLikeList = ({ name }) => LIST.test(name) || (state.view === "event" && !OURS.test(name));

function pickWith(button, input, isList) {
  button.onclick = () => input.click();
  input.onchange = () => {
    if (input.files.length) open([...input.files], isList);
    input.value = "";
  };
}

pickWith($("#open"), $("#files"), looksLikeList);
pickWith($("#open-list"), $("#list"), () => true);

const veil = $("#drop");
document.ondragenter = ({ dataTransfer }) => {
  if (dataTransfer.types.includes("Files")) veil.hidden = false;
};
veil.ondragover = (event) => event.preventDefault();
veil.ondragleave = () => {
  veil.hidden = true;
};
veil.ondrop = (event) => {
  event.preventDefault();
  veil.hidden = true;
  if (event.dataTransfer.files.length) open([...event.dataTransfer.files], looksLikeList);
};

function chip(pack) {
  const remove = () =>
    inTurn($("#file-problems"), () => setPacks(state.packs.filter(({ name }) => name !== pack.name)));
  const button = { type: "button", class: "square", "aria-label": `Remove ${pack.title}`, onclick: remove };
  return make("li", {}, "Pack: ", make("b", {}, pack.title), make("button", button, icon("close")));
}

onChange(() => {
  const shown = state.packs.filter(({ game }) => game === state.game || state.view === "event");
  if (isNew($(".notices"), shown)) $("#packs").replaceChildren(...shown.map(chip));
});
