// The illustrated rules. The pictures are the edition's own cards and rink.

import { h } from "../lib/dom.js";
import { figure, rulebook } from "../lib/rulebook.js";
import { t } from "../lib/text.js";
import { cardArt, suitInk } from "./art/card.js";
import { icon } from "./art/icons.js";
import { moved } from "./art/pen.js";
import { puckArt, rinkArt, survey } from "./art/rink.js";
import { markArt } from "./art/tokens.js";
import { cardDescription, cardNames, rankSign } from "./names.js";

/** @import { Edition, Square } from "./types.js" */

/** The points of each section, in order. A star marks a house rule. */
const SECTIONS = {
  aim: ["play", "goal", "ranks", "*short"],
  card: ["skate", "shot", "goaltending", "flip", "*ours"],
  move: ["whole", "face_off", "*circles", "level", "*level_open"],
  squares: ["zone", "breakaway", "orange", "*stops", "*any"],
  signs: ["up", "tokens", "tags", "pair", "bench", "keys"],
  sets: ["order", "top", "joker", "*lead"],
  follow_up: ["add", "*ahead", "*asked"],
  shot: ["tie", "team", "both", "*anywhere", "goal"],
  save: ["freeze", "outlet", "*last"],
  power: ["five", "*lead", "*both"],
  flip: [
    "when",
    "penalty",
    "*great_pass",
    "*scoring_chance",
    "*body_check",
    "*turnover",
    "*whistle",
    "*again",
    "*nearest",
  ],
  penalty: ["short", "*again", "*extra", "*late"],
  refill: ["stoppage", "empty", "*waits", "*first"],
  clock: ["deal", "last", "blind", "*shot"],
  timeout: ["swap", "*when", "*spent"],
  overtime: ["*period", "*off", "*shootout", "*rounds"],
};
const EVENTS = ["penalty", "great_pass", "scoring_chance", "body_check", "turnover", "whistle"];

/** @param {string} caption @param {import("../lib/dom.js").Child[]} art */
const shows = (caption, ...art) => figure(t(`icebreaker.rules.figure.${caption}`), ...art);

/** @param {string} name of an icon @param {string} caption */
const sign = (name, caption) => figure(caption, h("span", { class: "ib-sign", "data-sign": name }, icon(name)));

/** The attacking half of the rink, with a move straight ahead and one that meets the boards. @param {Edition} edition */
function moves({ rink }) {
  const plan = survey(rink, 0, 1.6);
  const row = Math.max(0, rink.rows - 6);
  /** @param {number} rank @param {number[]} lanes */
  const move = (rank, lanes) => {
    const path = lanes.map((lane, step) => /** @type {Square} */ ([lane, Math.min(row + step, rink.rows - 1)]));
    return { sign: rankSign(rank), ink: suitInk({ suit: "S" }), path, lit: true, faint: false };
  };
  const { trails, tokens } = markArt(plan, [move(9, [1, 1, 1]), move(13, [1, 0, 0, 0])]);
  const art = rinkArt(plan);
  const [x, y] = plan.at([1, row]);
  const puck = moved(`translate(${x} ${y})`, puckArt(17));
  art.append(moved("", ...trails.flat().filter((trail) => trail !== false), puck, ...tokens));
  art.setAttribute("viewBox", `0 0 ${plan.width} ${y + plan.row}`);
  return art;
}

/** @param {Edition} edition @returns {Record<string, (Element | false)[]>} */
function figures(edition) {
  /** @param {string} ids @param {string | null} [club] */
  function cards(ids, club) {
    const label = cardNames(ids.split(" ").map((id) => edition.cards[id]));
    const faces = ids.split(" ").map((id) => cardArt(edition, id, { club, face: "compact" }));
    return h("span", { class: "ib-set", role: "img", "aria-label": label }, faces);
  }
  const beats = () => h("b", null, t("icebreaker.rules.figure.beats"));
  const whole = { class: "ib-whole", role: "img", "aria-label": cardDescription(edition, "10H") };
  const team = Object.entries(edition.cards).find(([, { shot, rank }]) => shot && rank < 13);
  return {
    aim: [shows("high", cards("KS"), beats(), cards("9H"))],
    card: [shows("card", h("span", whole, cardArt(edition, "10H", { face: "full" })))],
    move: [shows("move", moves(edition))],
    squares: ["zone", "breakaway", "orange"].map((kind) => sign(kind, t(`icebreaker.rules.figure.${kind}`))),
    sets: [shows("pair", cards("9H 9S"), beats(), cards("KD"))],
    follow_up: [shows("follow_up", cards("4C"), h("b", null, "+"), cards("4H"), beats(), cards("AS"))],
    shot: [!!team && shows("team", cards(team[0], team[1].shot), beats(), cards("AS AH"))],
    power: [shows("power", cards("5H 6C 7D 8S 9H"))],
    flip: EVENTS.map((event) => sign(event, t(`icebreaker.flip.${event}`))),
  };
}

/** @param {Edition} edition */
export const rules = (edition) => rulebook("icebreaker", SECTIONS, figures(edition));
