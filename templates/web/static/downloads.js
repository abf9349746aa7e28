// Following a download from its order to the saved file.

import { $, announce, make } from "./dom.js";
import { report } from "./problems.js";
import { ask } from "./server.js";

const POLL = 250;

/** `job` is the server's reply to the order. The panel shows its progress, and any problem. */
export async function follow(job, panel) {
  const meter = $(".meter", panel);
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
      await new Promise((resume) => setTimeout(resume, POLL));
      if (!stopped) job = await ask(path);
    }
    if (!stopped) make("a", { href: `/api/${path}/file`, download: job.name }).click();
    announce(stopped ? "Stopped." : `Downloaded ${job.name}`);
  } catch (error) {
    if (!stopped) report($(".problems", panel), error);
  } finally {
    removeEventListener("pagehide", stop);
    meter.hidden = true;
  }
}

/** A panel has one meter, so it takes one download at a time. */
export const isPrinting = (panel) => !$(".meter", panel).hidden;

function paintMeter(meter, { done, total }) {
  const share = Math.min(done / total, 1);
  meter.hidden = false;
  $("span", meter).textContent = done ? `Printing: ${Math.floor(share * 100)}%` : "Laying out the pages";
  if (done) $("progress", meter).value = share;
  else $("progress", meter).removeAttribute("value");
}
