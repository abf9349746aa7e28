// Asking the server.

export class Refusal extends Error {
  constructor(problems) {
    super(problems[0].what);
    this.problems = problems;
  }
}

const GONE = "Sheetpress is not answering. Start it again with “sheetpress serve”. Nothing here is lost.";

export async function ask(path, init = {}) {
  let response, reply;
  try {
    response = await fetch(`/api/${path}`, init);
    reply = await response.json();
  } catch {
    throw new Refusal([{ where: "", what: GONE }]);
  }
  if (!response.ok) throw new Refusal(reply.problems);
  return reply;
}

export function post(path, asked = {}, files = []) {
  const json = JSON.stringify(asked);
  if (!files.length) {
    return ask(path, { method: "POST", body: json, headers: { "Content-Type": "application/json" } });
  }
  const body = new FormData();
  body.append("asked", json);
  for (const file of files) body.append("file", file);
  return ask(path, { method: "POST", body });
}

/**
 * For replies of which only the newest matters. One request is out at a time, and
 * what it brings is dropped if another has been wished for meanwhile.
 */
export function newestOnly({ request, show, refuse, region }) {
  let next = null;
  let running = false;
  return async (wish) => {
    next = wish;
    if (running) return;
    running = true;
    region.ariaBusy = true;
    while (next) {
      const current = next;
      next = null;
      await request(current).then((reply) => next || show(reply, current), (error) => next || refuse(error));
    }
    running = false;
    region.ariaBusy = false;
  };
}
