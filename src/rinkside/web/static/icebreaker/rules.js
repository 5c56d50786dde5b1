// The illustrated rules, drawn with the cards and the rink of the edition in play.
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { cardArt, suitInk } from "./card.js";
import { markArt } from "./ice.js";
import { icon } from "./icons.js";
import { cardDescription, cardNames, rankSign } from "./names.js";
import { moved } from "./paint.js";
import { puckArt, rinkArt, survey } from "./rink.js";

/** @typedef {import("./types.js").Edition} Edition */
/** @typedef {import("./types.js").Square} Square */

const EVENTS = ["great_pass", "scoring_chance", "body_check", "turnover", "whistle", "penalty"];

const words = (/** @type {string} */ key) => t(`icebreaker.rules.${key}`);
const heading = (/** @type {string} */ key) => h("h3", null, words(`${key}.title`));
const mark = () => h("span", { class: "house" }, t("rules.house"));
const says = (/** @type {string} */ key) => h("p", null, words(key));
const house = (/** @type {string} */ key) => h("p", null, mark(), " ", words(`${key}.house`));
const section = (/** @type {string} */ key, /** @type {Element[]} */ ...figures) => [
  heading(key),
  says(key),
  ...figures,
  house(key),
];

/** @param {Edition} edition @param {string} ids @param {string} [club] */
function cards(edition, ids, club) {
  const label = cardNames(ids.split(" ").map((id) => edition.cards[id]));
  return h(
    "span",
    { class: "ib-rules-cards", role: "img", "aria-label": label },
    ids.split(" ").map((id) => cardArt(edition, id, { club, face: "compact" })),
  );
}

/** @param {Edition} edition @param {string} winner @param {string} loser @param {string} caption @param {string} [club] */
const beats = (edition, winner, loser, caption, club) =>
  h(
    "figure",
    null,
    h(
      "div",
      { class: "ib-rules-beats" },
      cards(edition, winner, club),
      h("b", null, words("beats")),
      cards(edition, loser),
    ),
    h("figcaption", null, words(caption)),
  );

/** @param {Edition} edition */
function anatomy(edition) {
  const parts = ["skate", "shot", "goaltending", "flip"].map((part) =>
    h("li", null, h("b", null, words(`card.${part}.title`)), " ", words(`card.${part}`)),
  );
  const face = h(
    "span",
    { role: "img", "aria-label": cardDescription(edition, "10H") },
    cardArt(edition, "10H", { face: "full" }),
  );
  return h("figure", { class: "ib-rules-card" }, face, h("ol", null, parts));
}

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
  art.append(
    moved(
      "",
      ...trails.flat().filter((trail) => trail !== false),
      moved(`translate(${x} ${y})`, puckArt(17)),
      ...tokens,
    ),
  );
  art.setAttribute("viewBox", `0 0 ${plan.width} ${y + plan.row}`);
  return h("figure", { class: "ib-rules-rink" }, art, h("figcaption", null, words("move.figure")));
}

/** @param {[string, string, string][]} rows an icon, a name and what it does */
const legend = (rows) =>
  h(
    "ul",
    { class: "ib-rules-legend" },
    rows.map(([name, title, text]) =>
      h("li", null, h("span", { "data-sign": name }, icon(name)), h("span", null, h("b", null, title), " ", text)),
    ),
  );

/** @param {Edition} edition */
function followUp(edition) {
  const row = [
    cards(edition, "4C"),
    h("b", null, "+"),
    cards(edition, "4H"),
    h("b", null, words("beats")),
    cards(edition, "AS"),
  ];
  return h(
    "figure",
    null,
    h("div", { class: "ib-rules-beats" }, row),
    h("figcaption", null, words("follow_up.figure")),
  );
}

/** @param {Edition} edition */
function teamCard(edition) {
  const [id, card] = Object.entries(edition.cards).find(([, { shot, rank }]) => shot && rank < 13) ?? [];
  return id && card?.shot ? [beats(edition, id, "AS AH", "shot.figure", card.shot)] : [];
}

/** @param {Edition} edition */
export function rules(edition) {
  const squares = legend(
    ["zone", "breakaway", "orange"].map((kind) => [kind, words(`square.${kind}.title`), words(`square.${kind}`)]),
  );
  const events = legend(EVENTS.map((event) => [event, t(`icebreaker.flip.${event}`), words(`event.${event}`)]));
  const power = h("figure", null, cards(edition, "5H 6C 7D 8S 9H"), h("figcaption", null, words("power.figure")));
  return h(
    "div",
    { class: "ib-rules" },
    [heading("aim"), says("aim"), beats(edition, "KS", "9H", "aim.figure")],
    section("card", anatomy(edition)),
    section("move", moves(edition), squares),
    section("sets", beats(edition, "9H 9S", "KD", "sets.figure")),
    section("follow_up", followUp(edition)),
    section("shot", ...teamCard(edition)),
    section("save"),
    section("power", power),
    [heading("flip"), says("flip"), house("flip"), events],
    section("penalty"),
    section("refill"),
    section("clock"),
    section("timeout"),
    [heading("overtime"), house("overtime"), house("shootout")],
    [heading("table"), says("table"), says("keys")],
  );
}
