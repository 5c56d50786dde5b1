// Each side's chances through the game: a graph that is also a slider, and the same in a table.

import { fill, h, svg } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @import { Cast } from "../table/cast.js" */
/** @import { Reel } from "./reel.js" */
/** @import { Review } from "./types.js" */

/** @param {number} chance the first team's @returns {number[]} both teams', in whole percent */
const shares = (chance) => [Math.round(chance * 100), 100 - Math.round(chance * 100)];

/**
 * @param {{reel: Reel, cast: Cast}} parts
 * @param {(step: number) => void} onpick
 */
export function createGraph({ reel, cast }, onpick) {
  /** @type {number[]} */
  let chances = [];
  let at = 0;
  const figures = [0, 1].map(() => h("b"));
  const [above, below] = figures.map((figure, team) =>
    h("div", { class: `graph-side side-${team}` }, cast.badge(team), h("span", null, cast.teamName(team)), figure),
  );
  const range = { role: "slider", "aria-valuemin": 0, "aria-valuemax": reel.last, "aria-label": t("review.chances") };
  const plot = h("div", { class: "graph", onclick: pick });
  const table = h("details", { class: "graph-table", hidden: true });

  /** @param {MouseEvent} event */
  function pick({ clientX, detail }) {
    const { left, width } = plot.getBoundingClientRect();
    // A screen reader's click has no place.
    if (chances.length > 0 && detail > 0) onpick(Math.round(((clientX - left) / width) * reel.last));
  }

  /** @param {number} step */
  const place = (step) => ({ "--at": step / reel.last, "--chance": chances[step] });

  function curve() {
    const points = chances.map((chance, step) => `${step},${(1 - chance).toFixed(3)}`).join(" ");
    return svg(
      "svg",
      { viewBox: `0 0 ${reel.last} 1`, preserveAspectRatio: "none", "aria-hidden": true },
      svg("polygon", { class: "side-0", points: `0,1 ${points} ${reel.last},1` }),
      svg("polygon", { class: "side-1", points: `0,0 ${points} ${reel.last},0` }),
      svg("path", { d: `M0 0.5H${reel.last}` }),
      svg("polyline", { points }),
    );
  }

  function rows() {
    const during = chances.slice(0, -1);
    const peaks = [Math.max(...during), Math.min(...during)].map((chance) => during.indexOf(chance));
    // Of two names for one step, the later is kept.
    const names = new Map(
      peaks.map((number, team) => [number, t("review.table.peak", { number, team: cast.teamName(team) })]),
    );
    for (const { step: number } of reel.goals) {
      const [first, second] = reel.steps[number].score;
      names.set(number, t("review.table.goal", { number, first, second }));
    }
    names.set(0, t("review.table.start")).set(reel.last, t("review.table.end"));
    return [...names]
      .sort(([one], [other]) => one - other)
      .map(([step, name]) => {
        const cells = shares(chances[step]).map((percent) => h("td", null, t("review.percent", { percent })));
        return h("tr", null, h("th", { scope: "row" }, name), cells);
      });
  }

  /** @param {number} step */
  function point(step) {
    at = step;
    if (chances.length === 0) return;
    const [won, lost] = shares(chances[step]);
    const fields = { number: step, first: cast.teamName(0), second: cast.teamName(1), won, lost };
    for (const [team, percent] of [won, lost].entries()) fill(figures[team], t("review.percent", { percent }));
    plot.style.setProperty("--now", String(step / reel.last));
    plot.setAttribute("aria-valuenow", String(step));
    plot.setAttribute("aria-valuetext", t("review.chances.at", fields));
  }

  return {
    element: h("div", { class: "graph-box" }, below, plot, above),
    table,
    point,

    /** @param {Review} review */
    draw(review) {
      chances = review.chances;
      for (const [name, value] of Object.entries(range)) plot.setAttribute(name, String(value));
      plot.tabIndex = 0;
      fill(
        plot,
        curve(),
        reel.goals.map(({ step, team }) => h("i", { class: `graph-goal side-${team}`, style: place(step) })),
        h("i", { class: "graph-now" }),
        review.moments.map(({ number }, index) =>
          h("i", { class: "graph-moment pin-number", "data-number": index + 1, style: place(number - 1) }),
        ),
      );
      const heads = [t("review.table.when"), cast.teamName(0), cast.teamName(1)];
      const head = heads.map((text) => h("th", { scope: "col" }, text));
      fill(table, h("summary", null, t("review.table")), h("table", null, h("tr", null, head), rows()));
      table.hidden = false;
      point(at);
    },
  };
}
