// The real PDF's pages, kept in step with the view.

import { $, andMore, make } from "./dom.js";
import { order } from "./order.js";
import { clearProblems, report } from "./problems.js";
import { paintRoster } from "./runs.js";
import { newestOnly, post } from "./server.js";
import { onChange, state } from "./state.js";

const [stage, pages, problems] = [$("#stage"), $("#pages"), $("#preview-problems")];
let wanted = null;

const fetchPreview = newestOnly({
  async request(asked) {
    const width = Math.min(Math.max(Math.round(pages.clientWidth * devicePixelRatio), 1100), 1600);
    const reply = await post("preview", { ...asked, width });
    const describe = (at) => `Page ${at + 1} of the PDF: ${reply.roster[0].name}`;
    const images = reply.pages.map((src, at) => make("img", { src, alt: describe(at) }));
    await Promise.all(images.map((image) => image.decode()));
    return { ...reply, images };
  },
  show(reply, asked) {
    pages.replaceChildren(...reply.images);
    const first = reply.size > reply.shown ? `The first of ${reply.size.toLocaleString("en")}.` : "";
    $("#more-pages").textContent = andMore(reply.more_pages, "page") || first;
    if (asked.of === "batch") paintRoster(reply);
    stage.classList.remove("outdated");
    clearProblems(problems);
  },
  refuse(error) {
    wanted = null;
    stage.classList.add("outdated");
    report(problems, error);
  },
  region: stage,
});

onChange(() => {
  if (state.view === "event") return;
  const asked = order();
  const ready = asked.characters?.length !== 0 && asked.seed?.trim() !== "";
  if (ready && JSON.stringify(asked) !== wanted) {
    wanted = JSON.stringify(asked);
    fetchPreview(asked);
  }
});
