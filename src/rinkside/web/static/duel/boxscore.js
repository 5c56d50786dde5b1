// The end of a game: who won each round, and with what.

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { picture } from "./art/pictures.js";

/** @import { GameEvent, Host } from "./types.js" */

/** @param {Host} host @param {GameEvent[]} events */
export function boxScore({ edition, name }, events) {
  /** @param {GameEvent} goal @param {GameEvent | undefined} play the lay or the Swipe that scored it */
  function row({ round, picture: { item }, seat, team, turns, score }, play) {
    const words = h(
      "span",
      {},
      h("b", {}, t("duel.box.item", { nation: t(`duel.nation.short.${team}`), item: edition.items[item].name })),
      h("small", {}, name(play?.seat ?? seat)),
    );
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, round),
      h("td", {}, h("span", { class: "scorer" }, picture(edition.items[item]), words)),
      h("td", {}, turns),
      h("td", {}, t("duel.box.result", { canada: score[0], usa: score[1] })),
    );
  }
  const rows = events.flatMap((event, index) => (event.kind === "round_won" ? [row(event, events[index - 1])] : []));
  if (!rows.length) return h("p", {}, t("duel.box.none"));
  const heads = ["round", "goal", "turns", "score"].map((column) => h("th", { scope: "col" }, t(`duel.box.${column}`)));
  return h("table", { class: "duel-box" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
