// Following a download from its button to the saved file.

import { $, announce, make } from "./dom.js";
import { place } from "./navigation.js";
import { refuse } from "./problems.js";
import { ask, inTurn, pause } from "./server.js";

const POLL = 250;

const busy = new Set();

/**
 * Make a button download something. `begin(place)` asks the server for it, and returns the job or nothing.
 * `done(job, address)` is called once it is saved. The panel has one meter, so it takes one download at a time.
 */
export function downloadWith(button, panel, { begin, done }) {
  button.onkeydown = (event) => !event.repeat || event.key === "Tab";
  button.onclick = async ({ detail }) => {
    if (detail > 1) return; // the second half of a double click
    if (busy.has(panel)) return $(".meter button", panel).focus();
    busy.add(panel);
    const from = { ...place };
    let job;
    await inTurn(async () => (job = await begin(from)));
    if (job) await follow(job, $(".meter", panel), done);
    busy.delete(panel);
  };
}

async function follow(job, meter, done) {
  const path = `downloads/${job.key}`;
  let stopped = false;
  const stop = () => {
    stopped = true;
    fetch(`/api/${path}`, { method: "DELETE", keepalive: true }).catch(() => {});
  };
  $("button", meter).onclick = stop;
  addEventListener("pagehide", stop);
  try {
    while (!job.name && !stopped) {
      paintMeter(meter, job);
      await pause(POLL);
      if (!stopped) job = await ask(path);
    }
    if (stopped) return announce("Stopped.");
    const address = `/api/${path}/file`;
    make("a", { href: address, download: job.name }).click();
    announce(`Downloaded ${job.name}`);
    done?.(job, address);
  } catch (error) {
    if (!stopped) refuse(error);
  } finally {
    removeEventListener("pagehide", stop);
    meter.hidden = true;
  }
}

function paintMeter(meter, { done, total }) {
  const share = Math.min(done / total, 1);
  meter.hidden = false;
  $("span", meter).textContent = done ? `Printing: ${Math.floor(share * 100)}%` : "Laying out the pages";
  if (done) $("progress", meter).value = share;
  else $("progress", meter).removeAttribute("value");
}
