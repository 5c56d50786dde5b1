// The Ice Breaker table: it draws each position, and shows how the game got there from the one before.
import { fill, h } from "../lib/dom.js";
import { createBench } from "./bench.js";
import { boxScore } from "./boxscore.js";
import { createCloseUp } from "./closeup.js";
import { flyIn } from "./dealing.js";
import { createIce } from "./ice.js";
import { playOut } from "./motion.js";
import { sceneOf } from "./scene.js";
import { createScoreboard } from "./scoreboard.js";
import { createTurn } from "./turn.js";
import { describe, refusal } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */

/** @param {import("./types.js").Host} host @returns {import("../table/types.js").Board} */
export function createBoard(host) {
  const closeUp = createCloseUp(host.edition);
  const ice = createIce(host.edition.rink);
  const bench = createBench(host, closeUp.open);
  const scoreboard = createScoreboard(host);
  const turn = createTurn(host, ice.mark, closeUp.open);
  const { hand } = turn;
  const places = [
    ice.element,
    h("div", { class: "ib-benches" }, bench.element),
    h("div", { class: "ib-status" }, host.status),
  ];
  host.root.append(h("div", { class: "ib-board" }, places, hand.element, turn.buttons.element));
  fill(host.scoreboard, scoreboard.element);

  /** @type {import("./types.js").GameEvent[]} */
  let log = [];
  /** @type {Scene | undefined} */
  let shown;
  /** @type {Set<string>} */
  const explained = new Set();

  /** @param {Scene} scene */
  function draw(scene) {
    for (const part of [ice, bench, scoreboard]) part.draw(scene);
  }

  /** @param {Scene} from @param {Scene} next @param {import("./types.js").Position} position */
  async function move(from, next, position) {
    // A hand that may no longer be seen goes at once, not when the move has been shown.
    const scene = { ...from, toAct: [], hands: from.hands.map((held, seat) => next.hands[seat] && held) };
    const set = (/** @type {Partial<Scene>} */ change) => {
      draw(Object.assign(scene, change));
      hand.draw(scene);
    };
    turn.rest();
    set({});
    await playOut({ host, ice, bench, hand, scoreboard, scene, next, set, explained }, position);
  }

  return {
    async show(/** @type {import("./types.js").Position} */ position, animate) {
      const { view, events, first } = position;
      log = [...log.slice(0, first), ...events];
      const before = shown;
      const next = sceneOf(host.edition, position, log, view.seat ?? before?.bottom ?? 0);
      if (before?.hands.some((held, seat) => held && !next.hands[seat])) closeUp.close();
      if (animate && before && (events.length || view.face_down.length)) await move(before, next, position);
      shown = next;
      draw(next);
      turn.ask(position, next);
      if (!before && !log.some(({ kind }) => kind === "revealed")) flyIn(bench, [...hand.element.children]);
      if (before && before.bottom !== next.bottom) ice.turnRound();
    },
    describe: (event) => describe(host, event),
    refusal: (kind, fields) => refusal(host, kind, fields),
    suggest: turn.suggest,
    choose: turn.choose,
    boxScore: (events) => boxScore(host, events),
  };
}
