import { byId, h } from "../lib/dom.js";

const KEPT = 40;

/**
 * Tells a screen reader. Each line is added rather than swapped in, so that none cuts another short.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const region = byId("announcer");
  region.append(h("p", null, text));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
