// How a sign-up list is read: its sheet, and what each column is taken for.

import { $, make, paintRows, setOptions } from "./dom.js";

/** `answer(setting, value)` is called with what a choice amounts to. */
export function paintColumns({ sheets = [], sheet = "", product, fields = [], columns = [], account }, answer) {
  const sheetOptions = sheets.map((name) => [name, name]);
  $("#sheets").hidden = sheets.length < 2;
  setOptions($("#sheet"), sheetOptions, sheet, "Choose…");
  $("#columns").hidden = !columns.length;
  $("#account").textContent = [product && `This is an export from ${product}.`, account].filter(Boolean).join(" ");
  paintRows(
    $("#columns .columns"),
    columns.map((column) => ({ ...column, fields })),
    ({ letter }) => letter,
    ({ letter }) => columnRow(letter, answer),
  );
}

function columnRow(letter, answer) {
  const select = make("select", { id: `column-${letter}` });
  const [label, samples] = [make("label", { for: select.id }), make("small")];
  return {
    element: make("div", { class: "field" }, label, select, samples),
    show(column) {
      label.textContent = label.title = column.heading || `Column ${letter}`;
      samples.textContent = column.samples.join(", ");
      setOptions(select, [["", "Not used"], ...column.fields.map(({ key, label }) => [key, label])], column.field);
      select.classList.toggle("unused", !column.field);
      select.onchange = () => {
        const field = column.fields.find(({ key }) => key === select.value);
        // A field that takes several columns keeps those that it has.
        if (field) answer("column", `${field.key}${field.several ? "+=" : "="}${column.name}`);
        else answer("ignore", column.name);
      };
    },
  };
}
