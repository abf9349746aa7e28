// Who sits where, and moving people: by dragging, by pressing two seats, or from a list.

import { $, $$, button, make, redraw, same } from "./dom.js";

const DRAG_DISTANCE = 8; // pixels

const box = $("#tables");
let plan, move;

/** The person who is being moved: {player, table, who}, where `who` is how the server knows them. */
let held = null;

/** `onMove` is called with who is to move and where to. A taken seat means a swap. */
export function paintSeating(newPlan, onMove) {
  [plan, move] = [newPlan, onMove];
  $("#seating").hidden = !plan;
  $("#totals").textContent = plan?.totals ?? "";
  redraw(box, plan?.slots ?? [], (slots) => {
    hold(null);
    return slots.flatMap(timeSlot);
  });
  $("#moving-help").hidden = !$(".person", box);
}

function timeSlot({ slot, tables, waiting }) {
  const waitingRow = ({ player, game }, at) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, `${at + 1}`),
      make("td", {}, person({ player, who: { slot, player } })),
      make("td", {}, game),
    );
  const waitingList =
    waiting.length &&
    make(
      "table",
      { class: "waiting" },
      make("caption", {}, make("b", {}, "Waiting list")),
      make("tbody", {}, ...waiting.map(waitingRow)),
    );
  const all = make("div", { class: "tables" }, ...tables.map((one) => table(slot, one)), waitingList);
  return slot ? [make("h3", {}, slot), all] : [all];
}

function table(slot, { table, name, game, game_master, seats }) {
  const here = button({ class: "here", tabindex: -1, "aria-label": `Move to ${name}` }, "Move here");
  const caption = make(
    "caption",
    {},
    make("b", {}, name),
    " ",
    make("span", {}, game_master ? `${game}, run by ${game_master}` : game),
    here,
  );
  return make(
    "table",
    {},
    destination(caption, { slot, table }),
    make("tbody", {}, ...seats.map((one) => seatRow(table, one))),
  );
}

function seatRow(table, { label, who, spare, player, name, role, large_print }) {
  const row = make(
    "tr",
    { class: spare ? "spare" : "" },
    make("th", { scope: "row" }, label),
    make(
      "td",
      {},
      player ? person({ player, table, who }) : !spare && make("span", { class: "open" }, "Open"),
      large_print && make("small", {}, "Large print"),
    ),
    make("td", {}, name, make("small", {}, role)),
  );
  return spare ? row : destination(row, who);
}

/** Make the button that picks someone up. */
function person(one) {
  const name = button({ class: "person", "aria-expanded": false }, one.player);
  name.dataset.key = JSON.stringify(one.who);
  name.onclick = (event) => {
    if (held && held !== one && one.table) return; // its row takes the click, as a destination
    event.stopPropagation();
    hold(held === one ? null : one, name);
    if (held) openMoveForm(name);
  };
  name.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && watchForDrag(event, one, name));
  return name;
}

const destinations = new WeakMap();

/** Make an element the place that a held person goes to when it is pressed or dropped on. */
function destination(element, to) {
  destinations.set(element, to);
  element.classList.add("destination");
  element.onclick = () => finish(to);
  return element;
}

/** Follow the mouse from a press on a name. A finger is left to scroll the page. */
function watchForDrag(start, one, name) {
  const listening = new AbortController();
  const listen = (type, listener) => document.addEventListener(type, listener, { signal: listening.signal });
  const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest(".destination");
  listen("pointermove", (event) => {
    if (Math.hypot(event.pageX - start.pageX, event.pageY - start.pageY) < DRAG_DISTANCE) return;
    if (!box.classList.contains("dragging")) hold(one, name);
    box.classList.add("dragging");
  });
  listen("pointerup", (event) => {
    listening.abort();
    if (box.classList.contains("dragging")) finish(destinations.get(under(event)));
    box.classList.remove("dragging");
  });
}

function hold(one, name) {
  held = one;
  $(".move", box)?.remove();
  for (const other of $$("[aria-expanded=true]", box)) other.ariaExpanded = false;
  if (one) name.ariaExpanded = true;
  box.classList.toggle("holding", Boolean(one));
}

function finish(to) {
  const who = held?.who;
  $("[aria-expanded=true]", box)?.focus({ preventScroll: true });
  hold(null);
  if (who && to && !same(who, to)) move(who, to);
}

/** List every destination below the held person's row, for the keyboard and for a small screen. */
function openMoveForm(name) {
  const slots = plan.slots.toSorted((a, b) => (b.slot === held.who.slot) - (a.slot === held.who.slot));
  const option = (label, to) => new Option(label, JSON.stringify(to));
  const groups = slots.flatMap(({ slot, tables }) =>
    tables
      .filter(({ table }) => slot !== held.who.slot || table !== held.table)
      .map(({ table, label, game, seats }) =>
        make(
          "optgroup",
          { label: `${label}, ${game}` },
          option(label, { slot, table }),
          ...seats.filter(({ player }) => player).map(({ player, who }) => option(`${player} (swap)`, who)),
        ),
      ),
  );
  const select = make("select", { "aria-label": `Move ${held.player} to` }, new Option("Move to…", "null"), ...groups);
  const form = make("form", { class: "field" }, select, make("button", {}, "Move"));
  form.onsubmit = (event) => {
    event.preventDefault();
    finish(JSON.parse(select.value));
  };
  name.closest("tr").after(make("tr", { class: "move" }, make("td", { colspan: 3 }, form)));
  select.focus({ preventScroll: true });
}

box.addEventListener("keydown", ({ key }) => key === "Escape" && finish(null));
