// Talking to `sitegen serve`, and what is remembered across the reloads that it causes.

const own = document.querySelector('script[data-token][src^="/__sitegen__/"]').dataset;
export const page = { path: own.page, stamp: own.stamp, moment: Number(own.moment) };

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function call(type, fields = {}) {
  const request = { method: "POST", headers: { "X-Sitegen-Token": own.token }, body: JSON.stringify({ type, ...fields }) };
  const answer = await fetch("/__sitegen__/call", request).catch(() => {
    throw new Refusal("The server is not running. Start sitegen serve again.", 0);
  });
  const body = await answer.json().catch(() => ({ problem: "The server failed. Its terminal says why." }));
  if (!answer.ok) throw new Refusal(body.problem, answer.status);
  return body;
}

// A browser may refuse storage. The editor then forgets its place, and still works.
function remembered(area, name) {
  let values = {};
  try {
    values = JSON.parse(window[area].getItem(name)) ?? {};
  } catch {}
  return new Proxy(values, {
    set(_, key, value) {
      values[key] = value;
      try {
        window[area].setItem(name, JSON.stringify(values));
      } catch {}
      return true;
    },
  });
}

export const session = remembered("sessionStorage", "sitegen-editor");
export const lookedAt = remembered("localStorage", "sitegen-looked-at");
