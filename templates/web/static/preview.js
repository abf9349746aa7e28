// The real PDF's first pages, kept in step with the view.

import { $, andMore, make } from "./dom.js";
import { place } from "./navigation.js";
import { isEmpty, printRequest } from "./printing.js";
import { showProblems } from "./problems.js";
import { paintRoster } from "./runs.js";
import { follower, post } from "./server.js";
import { onChange } from "./store.js";

const [stage, pages, problems] = [$("#stage"), $("#pages"), $("#preview-problems")];

const followPreview = follower({
  region: stage,
  async request(request) {
    if (isEmpty(request)) return { images: [], roster: [] };
    const width = Math.min(Math.max(Math.round(pages.clientWidth * devicePixelRatio), 1100), 1600);
    const reply = await post("preview", { ...request, width });
    const images = reply.pages.map((src, at) => make("img", { src, alt: `Page ${at + 1} of the PDF: ${reply.title}` }));
    await Promise.all(images.map((image) => image.decode()));
    return { ...reply, images };
  },
  show(reply, request) {
    pages.replaceChildren(...reply.images);
    $("#more-pages").textContent = andMore(reply.size - reply.shown, "character") || andMore(reply.more_pages, "page");
    $("#text").textContent = reply.text ?? "";
    if (request.of === "batch") paintRoster(reply);
    stage.classList.remove("outdated");
    showProblems(problems, []);
  },
  fail(found) {
    stage.classList.add("outdated");
    showProblems(problems, found);
  },
});

onChange(() => {
  const request = printRequest();
  if (request && request.seed?.trim() !== "") followPreview(request);
  pages.dataset.empty =
    place.view === "shelf" && isEmpty(request) ? "The party’s pages appear here." : "Warming up the press…";
});
