// Follow the build, and reload when this page or a file that it uses has changed.
// It polls, since a browser allows only six open streams to a host, and this outlives a restart of the server.

import { call, page } from "./server.js";

const PAUSE = 300;
const MOST_RESOURCES = 60;

const resources = [...document.querySelectorAll('link[rel="stylesheet"], script[src], img[src]')]
  .map((node) => new URL(node.href || node.src, location))
  .filter((url) => url.origin === location.origin)
  .slice(0, MOST_RESOURCES)
  .map((url) => decoded(url.pathname.slice(1)));
let wasAnswered = false, looks = 0;

export function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

// The build's status, which is null while the server is away, and whether the page is out of date.
export async function look() {
  looks += 1;
  try {
    const status = await call("Status", { page: page.path, moment: page.moment, resources });
    wasAnswered = true;
    return { status, outdated: status.stamp !== page.stamp || status.replaced };
  } catch (refusal) {
    // A restarted server has a new token, and a new page brings it.
    // But behind a proxy that changes the Origin, every page is refused, and reloading would never end.
    return { status: null, outdated: refusal.status === 403 && wasAnswered };
  }
}

export async function follow(onLook) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, document.hidden ? 4 * PAUSE : PAUSE));
    const number = looks + 1, seen = await look();
    // A click's own look may have overtaken this one.
    if (number === looks) onLook(seen);
  }
}
