// Talking to the server, and carrying on when it comes back.

import { $ } from "./dom.js";
import { clearNotices, Refusal, refuse } from "./problems.js";
import { repaint } from "./store.js";

const RETRY_PAUSE = 1000;
const TYPING_PAUSE = 200;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

export async function ask(path, init = {}) {
  let response, reply;
  try {
    response = await fetch(`/api/${path}`, init);
    reply = await response.json();
  } catch {
    awaitServer();
    throw new Refusal([]); // the banner says it all
  }
  if (!$("#offline").hidden) {
    $("#offline").hidden = true;
    comebacks += 1;
    repaint();
  }
  if (!response.ok) throw new Refusal(reply.problems);
  return reply;
}

/** Send JSON, with any files. */
export function post(path, payload = {}, files = []) {
  const json = JSON.stringify(payload);
  if (!files.length) {
    return ask(path, { method: "POST", body: json, headers: { "Content-Type": "application/json" } });
  }
  const body = new FormData();
  body.append("payload", json);
  for (const file of files) body.append("file", file);
  return ask(path, { method: "POST", body });
}

let comebacks = 0;
let retry;

function awaitServer() {
  $("#offline").hidden = false;
  clearTimeout(retry);
  retry = setTimeout(() => ask("ping").catch(() => {}), RETRY_PAUSE);
}

let lastKeystroke = -Infinity;
document.addEventListener("input", ({ inputType }) => inputType && (lastKeystroke = performance.now()), true);

/**
 * Keep a part of the page in step with the server. Returns a function to call with what the part should show.
 *
 * One request is out at a time, none while someone types, and a reply is dropped if something else is
 * wanted by then. The request is repeated when the server comes back.
 */
export function follower({ region, request, show, fail }) {
  let wanted, latest, running;
  return async (wish) => {
    const key = JSON.stringify([wish, comebacks]);
    if (key === wanted) return;
    [wanted, latest] = [key, wish];
    if (running) return;
    running = region.ariaBusy = true;
    for (let sent; sent !== wanted;) {
      while (performance.now() - lastKeystroke < TYPING_PAUSE) await pause(TYPING_PAUSE / 4);
      sent = wanted;
      await request(latest)
        .then((reply) => sent === wanted && show(reply, latest))
        .catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          if (sent === wanted) fail(error.problems);
        })
        .catch(reportError);
    }
    running = region.ariaBusy = false;
  };
}

let queue = Promise.resolve();
let waiting = 0;

/** Do what the user asked once their earlier actions are done, however fast they came. Shows any refusal. */
export function inTurn(task) {
  const count = (change) => $("main").toggleAttribute("data-working", (waiting += change) > 0);
  count(+1);
  queue = queue
    .then(clearNotices)
    .then(task)
    .catch(refuse)
    .catch(reportError)
    .finally(() => count(-1));
  return queue;
}
