// The score, the period and the clock, in the top bar.

import { fill, h } from "../lib/dom.js";
import { stale } from "../lib/stale.js";
import { t } from "../lib/text.js";
import { crest } from "./art/crest.js";

/** @import { Host, Scene } from "./types.js" */

/** The last three attempts of a club in a shootout. @param {boolean[]} goals */
function attempts(goals) {
  const marks = goals.slice(-3).map((goal) => h("i", { class: goal ? "ib-scored" : "ib-missed" }));
  return h(
    "span",
    { class: "ib-attempts" },
    marks,
    Array.from({ length: 3 - marks.length }, () => h("i")),
  );
}

/** @param {Host} host */
export function createScoreboard(host) {
  const sides = [0, 1].map(() => h("span", { class: "ib-side" }));
  const stage = h("span");
  const time = h("span");
  const clock = h("span", { class: "ib-clock" }, time);
  const element = h(
    "div",
    { class: "ib-score", role: "img" },
    sides[0],
    h("span", { class: "ib-time" }, stage, clock),
    sides[1],
  );

  return {
    element,
    sides,

    /** @param {Scene} scene */
    draw({ clubs, score, shootout, period, periods, lastCards, over, clock: left }) {
      for (const [seat, side] of sides.entries()) {
        if (!stale(side, score[seat], shootout, host.teamName(seat))) continue;
        const name = h(
          "span",
          { class: "ib-club" },
          h("span", { class: "ib-short" }, clubs[seat].short),
          h("span", { class: "ib-long" }, host.teamName(seat)),
          shootout && attempts(shootout[seat]),
        );
        fill(side, crest(clubs[seat]), name, h("b", null, score[seat]));
      }
      const part = over ? "final" : shootout ? "shootout" : period > periods ? "overtime" : "period";
      const name = t(`icebreaker.stage.${part}`, { period, periods });
      const closing = lastCards && !over && !shootout;
      stage.textContent = closing ? t(`icebreaker.stage.last_cards.${part}`, { period }) : name;
      element.classList.toggle("ib-closing", closing);
      clock.hidden = over || !!shootout;
      time.style.scale = `${left} 1`;
      const tally = (/** @type {number} */ seat) => shootout?.[seat].filter(Boolean).length;
      const detail = over
        ? ""
        : shootout
          ? t("icebreaker.score.shootout", { home: tally(0), away: tally(1) })
          : t(closing ? "icebreaker.score.last_cards" : "icebreaker.score.clock", { percent: Math.round(left * 100) });
      const fields = {
        home: host.teamName(0),
        away: host.teamName(1),
        home_goals: score[0],
        away_goals: score[1],
        stage: name,
        detail,
      };
      element.setAttribute("aria-label", t("icebreaker.score.label", fields));
    },
  };
}
