// Positions come as fast as the server makes them. This shows them one at a time, at a person's pace.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { stopSkipping } from "../lib/motion.js";
import { t } from "../lib/text.js";
import { announce } from "./announcer.js";
import { recap } from "./log.js";
import { notify } from "./notices.js";

/** @import { Log } from "./log.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Sent } from "./types.js" */

// After more positions than this in a hidden tab, a summary is kinder than a re-run.
const LONGEST_RERUN = 8;
const TABLES_REMEMBERED = 40;

/**
 * @param {object} parts
 * @param {string} parts.id the table's
 * @param {Stage} parts.stage
 * @param {Log} parts.log
 * @param {(position: Sent) => boolean} parts.playable
 * @param {() => void} parts.onchange called when it starts, and when it has caught up
 */
export function createPlayback({ id, stage, log, playable, onchange }) {
  /** @type {Sent[]} */
  const queue = [];
  /** @type {Sent | null} */
  let shown = null;
  let running = false;

  async function run() {
    if (running || queue.length === 0 || (document.hidden && shown)) return;
    running = true;
    onchange();
    while (queue.length > 0 && !(document.hidden && shown)) {
      // A fault in drawing one position must not stop the game.
      await present(/** @type {Sent} */ (queue.shift())).catch(reportError);
    }
    stopSkipping();
    running = false;
    onchange();
  }

  /** @param {Sent} position */
  async function present(position) {
    // A handover changes the seat and plays nothing. With open hands the seat changes together with a move.
    const animated = !position.jump && (position.view.seat === shown?.view.seat || position.events.length > 0);
    shown = position;
    if (!position.jump) {
      for (const event of position.events) announce(stage.board.describe(event) ?? "");
    }
    await stage.show({ ...position, locked: queue.length > 0 || !playable(position) }, animated);
    log.write(position.first, position.events);
    markSeen(position.jump);
  }

  /** @param {boolean} jumped */
  function markSeen(jumped) {
    const { [id]: before, ...others } = recall("seen", /** @type {Record<string, number>} */ ({}));
    // The result and a handover each tell it in their own way.
    const told = shown?.view.outcome || (shown?.view.seat === null && shown.turn !== null);
    const missed = jumped && before !== undefined && !told ? log.since(before) : [];
    if (missed.length > 0) notify("missed", [h("strong", null, t("table.missed")), recap(missed, 4)]);
    const latest = Object.entries(others).slice(-TABLES_REMEMBERED);
    remember("seen", Object.fromEntries([...latest, [id, log.events.length]]));
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && queue.length > LONGEST_RERUN) {
      const events = queue.flatMap((position) => position.events);
      queue.splice(0, queue.length, { ...queue[queue.length - 1], first: queue[0].first, events, jump: true });
    }
    run();
  });

  return {
    shown: () => shown,
    busy: () => running || queue.length > 0,

    /** @param {Sent} position */
    add(position) {
      if (position.jump) queue.length = 0;
      queue.push(position);
      run();
    },

    /** Draws the same position again, when names or the right to play have changed. */
    refresh() {
      if (!shown || queue.length > 0) return;
      queue.push({ ...shown, first: shown.first + shown.events.length, events: [], jump: false });
      run();
    },
  };
}
