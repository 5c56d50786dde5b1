// Pass-and-play: the screen between two people at one device. The server sends a hand only once it is asked for.

import { button } from "../lib/controls.js";
import { guard, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { t } from "../lib/text.js";
import { forgetAnnouncements } from "./announcer.js";
import { recap } from "./log.js";
import { dismiss, notify } from "./notices.js";

/** @import { Cast } from "./cast.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Log } from "./log.js" */
/** @import { Ask } from "./socket.js" */
/** @import { Sent } from "./types.js" */

const LAST_LOOK_MS = 500;

/** @param {{cast: Cast, log: Log, coach: Coach, ask: Ask, onchange: () => void}} parts */
export function createHandover({ cast, log, coach, ask, onchange }) {
  /** @type {Map<number, number>} how many events each seat has watched */
  const watched = new Map();
  /** @type {{seat: number, dialog: HTMLDialogElement} | null} */
  let screen = null;
  let asking = false;

  /** @param {number | null} seat */
  async function look(seat) {
    asking = true;
    takeDown();
    if (seat === null) await pause(LAST_LOOK_MS);
    await ask("show", { seat });
    asking = false;
    onchange();
  }

  function takeDown() {
    const old = screen;
    screen = null;
    old?.dialog.close();
    dismiss("handover");
  }

  /** @param {number} seat */
  function putUp(seat) {
    forgetAnnouncements();
    const name = cast.name(seat);
    const missed = log.since(watched.get(seat) ?? 0);
    const reveal = () => {
      look(seat);
      onchange();
    };
    const content = [
      h("p", null, t("handover.no_peeking")),
      missed.length > 0 && recap(missed, 4),
      button(t("handover.show", { name }), reveal, { look: "primary large", autofocus: true }),
      coach.canTakeBack() && button(t("handover.take_back"), coach.takeBack, { icon: "undo" }),
    ];
    const art = cast.badge(cast.seats()[seat].team);
    const dialog = guard(openDialog(t("handover.title", { name }), content, { look: "moment handover", art }));
    screen = { seat, dialog };
    // Closed, it leaves the table and the menu to look at, and a way to go on.
    dialog.addEventListener("close", () => {
      if (screen?.dialog !== dialog) return;
      notify("handover", button(t("handover.show", { name }), reveal, { look: "primary" }), {
        look: "bare",
        firm: true,
      });
    });
  }

  return {
    showing: () => screen !== null,

    /**
     * Takes the next step toward the right person's hand.
     * @param {Sent | null} position the one on show, or null while nothing can be played
     */
    follow(position) {
      if (asking) return;
      if (!position || position.turn === null || position.turn === position.view.seat) return takeDown();
      if (position.view.seat !== null) {
        watched.set(position.view.seat, log.events.length);
        look(null);
      } else if (screen?.seat !== position.turn) {
        takeDown();
        putUp(position.turn);
      }
    },
  };
}
