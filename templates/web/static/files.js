// Opening and dropping files.

import { addToNotes, openCharacter } from "./character.js";
import { $, announce } from "./dom.js";
import { openEvent } from "./event.js";
import { go, place } from "./navigation.js";
import { packs } from "./packs.js";
import { offerToReplace, openParty } from "./party.js";
import { notify, Refusal } from "./problems.js";
import { inTurn, post } from "./server.js";

const LIST = /\.(csv|tsv|xls[xm]?|ods)$/i;
const NOT_A_LIST = /\.(toml|json|pdf|zip)(\.txt)?$/i;
const { fileBytes, pdfBytes } = document.documentElement.dataset;

/** Copy a file, since it may change on disk. One byte past the limit is enough for the server to refuse it. */
async function read(file) {
  const most = Number(/\.(pdf|zip)$/i.test(file.name) ? pdfBytes : fileBytes) + 1;
  try {
    return new File([await file.slice(0, most).arrayBuffer()], file.name);
  } catch {
    throw new Refusal([{ where: file.name, what: "This cannot be read. If it is a folder, drop the files in it." }]);
  }
}

/** Open all of the files or none. `encoding` answers a question about them. */
function open(files, encoding = "") {
  const isList = ({ name }) => LIST.test(name) || (place.view === "event" && !NOT_A_LIST.test(name));
  inTurn(async () => {
    const copies = await Promise.all(files.map(read));
    const [lists, others] = [copies.filter(isList), copies.filter((file) => !isList(file))];
    if (lists.length > 1) throw new Refusal([{ where: "", what: "An event takes one sign-up list. Drop just one." }]);
    const opened = await post("open", { packs: packs.value, encoding }, others).catch((error) => {
      throw Object.assign(error, { answer: (_, chosen) => open(copies, chosen) });
    });
    show(opened, lists[0], others);
    announce(`Opened ${files.map((file) => file.name).join(", ")}`);
  });
}

function show({ packs: allPacks, game, characters, event, notices, comments }, list, files) {
  if (game) {
    packs.set(allPacks);
    go({ game });
  }
  const ids = characters.length > 1 ? openParty(characters) : [];
  if (characters.length === 1) openCharacter(characters[0]);
  if (event || list) openEvent({ event, list, zip: files.find(({ name }) => name === event?.name) });
  for (const text of notices) notify(text);
  offerToReplace(characters);
  for (const { index, text, notice } of comments) {
    notify(notice, { label: "Add to notes", run: () => addToNotes(characters[index].game, ids[index], text) });
  }
}

for (const [button, input] of [
  [$("#open"), $("#files")],
  [$("#open-list"), $("#list")],
]) {
  button.onclick = () => input.click();
  input.onchange = () => {
    if (input.files.length) open([...input.files]);
    input.value = "";
  };
}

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
  if (event.dataTransfer.files.length) open([...event.dataTransfer.files]);
};
