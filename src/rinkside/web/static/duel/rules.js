// The illustrated rules. The pictures are the edition's own cards.

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { picture } from "./art/pictures.js";
import { back, face, pin, roundFace } from "./card.js";

/** @import { Corner, Edition } from "./types.js" */

/** The points of each section, in order. A star marks a house rule. */
const SECTIONS = {
  goal: ["build", "win", "other", "*theirs"],
  turn: ["draw", "play", "must", "*free"],
  cards: ["halves", "*upright"],
  laying: ["start", "join", "*match", "*continue", "*diagonal"],
  signs: ["raised", "star", "outline", "warning", "keys"],
  penalty: ["skip", "own", "*rotation"],
  swipe: ["take", "started", "*either", "*left", "*discard"],
  rounds: ["deal", "power", "next", "*short"],
  teams: ["sides", "help", "youngest", "*first", "*secret"],
  rare: ["*reshuffle", "*dead"],
  deck: ["count", "*items", "*specials", "*rounds"],
};
const CELLS = { UL: "1 / 1", UR: "1 / 2", LL: "2 / 1", LR: "2 / 2" };

/** @param {string} caption @param {import("../lib/dom.js").Child[]} art */
const figure = (caption, ...art) =>
  h("figure", {}, h("div", { class: "art" }, ...art), h("figcaption", {}, t(`duel.rules.figure.${caption}`)));

/** @param {Edition} edition @returns {Record<string, (Element | false | undefined)[]>} */
function figures(edition) {
  const cards = Object.entries(edition.cards);
  const rounds = Object.keys(edition.rounds);
  const powerPlays = rounds.filter((id) => edition.rounds[id].goals.some((items) => items.length > 1));
  const even = rounds.findLast((id) => !powerPlays.includes(id)) ?? rounds[0];
  const [[goal], [rival]] = edition.rounds[even].goals;
  /** @param {string} kind */
  const first = (kind) => cards.find(([, card]) => card.kind === kind)?.[0];

  /** Cards that show these quarters, each in its place in a picture. @param {[string, Corner][]} quarters */
  function laid(...quarters) {
    const cells = quarters.map(([item, corner]) => {
      const half = corner[0] === "U" ? "bottom" : "top";
      const [id] =
        cards.find(([, card]) => card.kind === "item" && card[half].item === item && card[half].corner === corner) ??
        [];
      return id && h("span", { class: half, style: { "grid-area": CELLS[corner] } }, face(edition, id));
    });
    return h("span", { class: "laid-out" }, cells);
  }

  const [item, penalty, swipe] = ["item", "penalty", "swipe"].map(first);
  const powerPlay = powerPlays.at(-1);
  return {
    goal: [
      figure("round", roundFace(edition, even)),
      figure(
        "four",
        laid([goal, "UL"], [goal, "UR"], [goal, "LL"], [goal, "LR"]),
        h("b", {}, "="),
        picture(edition.items[goal]),
      ),
    ],
    turn: [figure("draw", back()), !!item && figure("play", face(edition, item))],
    cards: [!!item && figure("halves", face(edition, item))],
    laying: [
      figure("fits", laid([goal, "UL"], [goal, "UR"]), pin("yes")),
      figure("clash", laid([goal, "UL"], [rival, "UR"]), pin("no")),
      figure("diagonal", laid([goal, "UL"], [goal, "LR"]), pin("no")),
    ],
    penalty: [!!penalty && figure("penalty", face(edition, penalty))],
    swipe: [!!swipe && figure("swipe", face(edition, swipe))],
    rounds: [figure("rounds", back("round")), !!powerPlay && figure("power", roundFace(edition, powerPlay))],
  };
}

/** @param {string} section @param {string} point */
function rule(section, point) {
  const house = point.startsWith("*") && [h("span", { class: "house" }, t("rules.house")), " "];
  return h("li", {}, house, t(`duel.rules.${section}.${point.replace("*", "")}`));
}

/** @param {Edition} edition */
export function rules(edition) {
  const drawn = figures(edition);
  const sections = Object.entries(SECTIONS).map(([section, points]) => [
    h("h3", {}, t(`duel.rules.${section}`)),
    section in drawn && h("div", { class: "figures" }, drawn[section]),
    h(
      "ul",
      {},
      points.map((point) => rule(section, point)),
    ),
  ]);
  return h("div", { class: "duel-rules" }, sections, h("p", {}, t("duel.rules.house")));
}
