// The coach: a guided game's speech bubble, hints, and taking a move back.

import { icon } from "../lib/controls.js";
import { byId, fill, h } from "../lib/dom.js";
import { has, t } from "../lib/text.js";
import { announce } from "./announcer.js";
import { dismiss, notify } from "./notices.js";

/** @import { Board, Room, Sent } from "./types.js" */

/** @typedef {ReturnType<typeof createCoach>} Coach */

/**
 * @param {Room} room
 * @param {Board} board
 */
export function createCoach({ table, cast, request }, board) {
  const strip = byId("lesson");
  const speech = h("p", { class: "lesson-speech" });
  fill(strip, h("span", { class: "lesson-coach" }, icon("learn")), speech);
  /** @type {Sent | null} the position at rest, if there is one */
  let position = null;
  /** @type {number | null} the seat that last moved at this page */
  let mover = null;
  let thinking = false;
  // The strip gives its room back to the board at the first move after the lesson.
  let [lessonOver, graduated] = [false, false];

  const canHint = () =>
    !!position && position.turn !== null && position.turn === position.view.seat && !position.lesson;
  // At a shared device the turn has passed on by the time that somebody regrets a move.
  const regretful = () => (table().open_hands || position?.view.seat === null ? mover : null);
  const canTakeBack = () => !!position && table().coach && (position.can_take_back || regretful() !== null);

  async function hint() {
    if (!position || !canHint() || thinking) return;
    const { seat, game } = position.view;
    thinking = true;
    notify("hint", t("coach.thinking"), { icon: "hint", look: "gold" });
    const answer = await request("hint", { seat });
    thinking = false;
    if (!answer || answer.number !== position?.number || seat !== position?.view.seat) return dismiss("hint");
    const key = `coach.${game}.${answer.reason}`;
    notify("hint", has(key) ? t(key, answer.fields) : t("coach.try_this"), { icon: "hint", look: "gold" });
    board.suggest(answer.action);
  }

  async function takeBack() {
    if (!position || !canTakeBack()) return;
    const seat = regretful() ?? position.view.seat;
    const number = seat === position.view.seat ? position.number : undefined;
    mover = null;
    if (await request("take_back", { seat, number }))
      notify("taken", t("coach.taken_back"), { icon: "undo", ms: 2500 });
  }

  /** @param {Sent} at */
  function teach({ lesson, lesson_over, view }) {
    if (!lesson && !lesson_over) return;
    lessonOver = !lesson;
    const key = lesson?.text ?? (view.outcome ? "lesson.over" : "lesson.done");
    if (speech.textContent !== t(key)) announce(fill(speech, t(key)).textContent);
    if (lesson) board.suggest(lesson.action);
  }

  byId("hint").addEventListener("click", hint);
  byId("take-back").addEventListener("click", takeBack);

  return {
    hint,
    takeBack,
    canHint,
    canTakeBack,

    /** @param {number | null} seat */
    played(seat) {
      mover = seat;
      graduated = lessonOver;
    },

    /** Forgets the advice for a move that has now been made. */
    dropAdvice() {
      dismiss("hint");
      board.suggest(null);
    },

    /** @param {Sent | null} atRest the position on show, or null while the board is busy */
    follow(atRest) {
      if (position?.lesson && !atRest) fill(speech, t("lesson.watch"));
      position = atRest;
      strip.hidden = !table().lesson || cast.mine().length === 0 || graduated;
      if (position && !strip.hidden) teach(position);
      for (const [id, able] of /** @type {const} */ ([
        ["hint", canHint()],
        ["take-back", canTakeBack()],
      ])) {
        byId(id).hidden = !table().coach;
        byId(id).setAttribute("aria-disabled", String(!able));
      }
    },
  };
}
