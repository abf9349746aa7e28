// Actions take turns, so that each works on the result of the one before, however fast they come.

import { $ } from "./dom.js";
import { report } from "./problems.js";
import { post } from "./server.js";
import { era } from "./state.js";

const OVERTAKEN = Symbol("overtaken");

let last = Promise.resolve();
let waiting = 0;

/**
 * Run the task when those before it are done, and show its problems in `box` or beside their causes.
 * The task is given a `post` that abandons it if the user has gone back or forward meanwhile.
 */
export function inTurn(box, task) {
  const begun = era;
  const check = (reply) => {
    if (era !== begun) throw OVERTAKEN;
    return reply;
  };
  count(+1);
  last = last
    .then(check)
    .then(() => task((...request) => post(...request).then(check)))
    .then(() => report(box), (error) => era === begun && refuse(box, error))
    .catch(reportError)
    .finally(() => count(-1));
  return last;
}

/** A button that seems to do nothing must show why. Someone who is typing is left where they are. */
function refuse(box, error) {
  report(box, error);
  if (document.activeElement.matches("textarea, .field input")) return;
  ($(".problem", box) ?? $("[aria-invalid]"))?.scrollIntoView({ block: "nearest" });
}

function count(change) {
  waiting += change;
  $("main").toggleAttribute("data-working", waiting > 0);
}
