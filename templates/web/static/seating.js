// An event's plan: how its columns are read, and who sits where.

import { $, $$, andMore, isNew, make } from "./dom.js";
import { setOptions } from "./picks.js";

const NO_PLAN = { sheets: [], fields: [], columns: [], tables: [], notes: [] };

/** `assign` is called with a column and the field chosen for it. */
export function paintPlan(plan, assign) {
  const { sheets, sheet, fields, columns, totals, notes, tables, more_tables } = plan ?? NO_PLAN;
  $("#intro").hidden = columns.length + tables.length > 0;
  $("#sheets").hidden = sheets.length < 2;
  setOptions($("#sheet"), sheets.map((name) => [name, name]), sheet ?? "", "Choose…");
  paintColumns(columns, fields, assign);
  $("#seating").hidden = !tables.length;
  $("#totals").textContent = totals ?? "";
  $("#notes").replaceChildren(...notes.map((note) => make("li", {}, note)));
  $("#tables").replaceChildren(...tables.map(table));
  $("#more-tables").textContent = andMore(more_tables, "table");
}

function paintColumns(columns, fields, assign) {
  const box = $("#columns .columns");
  const field = ({ letter, heading }) =>
    make("div", { class: "field" },
      make("label", { for: `column-${letter}` }, heading || `Column ${letter}`),
      make("select", { id: `column-${letter}` }),
    );
  $("#columns").hidden = !columns.length;
  if (isNew(box, columns.map(({ heading }) => heading))) box.replaceChildren(...columns.map(field));
  $$("select", box).forEach((select, at) => {
    setOptions(select, [["", "Not used"], ...fields], columns[at].field);
    select.classList.toggle("unused", !columns[at].field);
    select.onchange = () => assign(columns[at], select.value);
  });
}

function table({ label, game, game_master, seats }) {
  const about = game_master ? `${game}, run by ${game_master}` : game;
  return make("table", {},
    make("caption", {}, make("b", {}, label), " ", make("span", {}, about)),
    make("tbody", {}, ...seats.map(seat)),
  );
}

function seat({ label, player, name, role, large_print }) {
  return make("tr", {},
    make("th", { scope: "row" }, label),
    make("td", {}, make("b", {}, player), large_print && make("small", {}, "Large print")),
    make("td", {}, name, make("small", {}, role)),
  );
}
