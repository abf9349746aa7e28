// How a sign-up list is read: its sheet, and what each column is taken for.

import { $, make, paintRows, setOptions } from "./dom.js";

/** `giveAnswers` is called with the [setting, value] pairs that a choice amounts to. */
export function paintColumns({ sheets = [], sheet = "", fields = [], columns = [], account = "" }, giveAnswers) {
  $("#sheets").hidden = sheets.length < 2;
  setOptions(
    $("#sheet"),
    sheets.map((name) => [name, name]),
    sheet,
    "Choose…",
  );
  $("#columns").hidden = !columns.length;
  $("#account").textContent = account;
  const items = columns.map((column) => ({ column, columns, fields }));
  paintRows(
    $("#columns .columns"),
    items,
    ({ column }) => column.letter,
    (item) => columnRow(item, giveAnswers),
  );
}

function columnRow({ column: { letter } }, giveAnswers) {
  const select = make("select", { id: `column-${letter}` });
  const [label, samples] = [make("label", { for: select.id }), make("small")];
  return {
    element: make("div", { class: "field" }, label, select, samples),
    show({ column, columns, fields }) {
      label.textContent = label.title = column.heading || `Column ${letter}`;
      samples.textContent = column.samples.join(", ");
      setOptions(select, [["", "Not used"], ...fields.map(({ key, label }) => [key, label])], column.field);
      select.classList.toggle("unused", !column.field);
      select.onchange = () =>
        giveAnswers(
          answersFor(
            column,
            fields.find(({ key }) => key === select.value),
            columns,
          ),
        );
    },
  };
}

/** Read a column as a field, or as none. A field that takes several columns keeps those that it has. */
function answersFor(column, field, columns) {
  const release = ["ignore", column.name];
  if (!field) return [release];
  const others = field.several ? columns.filter((other) => other.field === field.key) : [];
  const named = others.length ? [...others, column].map(({ letter }) => letter).join(",") : column.name;
  return [release, ["column", `${field.key}=${named}`]];
}
