// The play-by-play.

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @import { Board, GameEvent } from "./types.js" */

/** @typedef {ReturnType<typeof createLog>} Log */

/** @param {Board["describe"]} describe */
export function createLog(describe) {
  /** @type {GameEvent[]} */
  const events = [];
  /** @type {(HTMLElement | null)[]} parallel to the events */
  const lines = [];
  const element = h("ol", { class: "play-by-play", reversed: true, "data-empty": t("log.empty") });

  return {
    element,
    events,

    /**
     * Writes events from an index on, in place of any that were there. The newest line is at the top.
     * @param {number} first
     * @param {GameEvent[]} news
     */
    write(first, news) {
      for (const line of lines.splice(first)) line?.remove();
      events.splice(first);
      for (const event of news) {
        const text = describe(event);
        const line = text ? h("li", { "data-kind": event.kind }, text) : null;
        events.push(event);
        lines.push(line);
        if (line) element.prepend(line);
      }
    },

    /** @param {number} first the index of an event */
    since: (first) => lines.slice(first).flatMap((line) => (line ? [line.textContent] : [])),
  };
}

/**
 * The last few of some lines, for a player who was not looking.
 * @param {string[]} lines
 * @param {number} most
 */
export function recap(lines, most) {
  const earlier = lines.length - most;
  return h(
    "ul",
    { class: "recap" },
    earlier > 0 && h("li", { class: "recap-earlier" }, t("log.earlier", { count: earlier })),
    lines.slice(-most).map((line) => h("li", null, line)),
  );
}
