// Nations and clubs, as the pages around a board show them.

import { icon } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, svg } from "./dom.js";
import { t } from "./text.js";

/** @import { GameName } from "../table/types.js" */

/**
 * @typedef {object} Teams
 * @property {(team: number, club?: string) => string} name
 * @property {(team: number, club?: string) => Element} badge
 * @property {string[]} clubs the ids to pick from: none in a game of nations
 */

export const CLUB_OPTIONS = /** @type {const} */ (["home", "away"]);

const LEAF = "M20 6l3 6 3-1-1 8 4-4 1 3 4-1-2 6 2 1-8 6 1 2-6-1v5h-2v-5l-6 1 1-2-8-6 2-1-2-6 4 1 1-3 4 4-1-8 3 1z";
const STAR = "M20 6l3.8 9.3 10 .7-7.7 6.5 2.4 9.8-8.5-5.3-8.5 5.3 2.4-9.8L6.2 16l10-.7z";

/**
 * @param {GameName} game
 * @param {any} edition
 * @returns {Promise<Teams>}
 */
export async function loadTeams(game, edition) {
  if (game === "duel") return { name: (team) => t(`nation.${team}`), badge: nationBadge, clubs: [] };
  const { crest } = await import("../icebreaker/crest.js");
  return {
    name: (_, club) => (club ? edition.clubs[club].name : t("club.any")),
    badge: (_, club) => badge(club ? crest(edition.clubs[club]) : icon("dice")),
    clubs: Object.keys(edition.clubs).sort((a, b) => edition.clubs[a].name.localeCompare(edition.clubs[b].name)),
  };
}

/**
 * Opens the choice of clubs.
 * @param {Teams} teams
 * @param {{chosen?: string, taken?: string, any?: boolean}} state `any` offers a club drawn by lot, as the id ""
 * @param {(club: string) => void} onpick
 */
export function pickClub(teams, { chosen, taken, any = false }, onpick) {
  const buttons = [...(any ? [""] : []), ...teams.clubs].map((club) => {
    const onclick = () => {
      dialog.close();
      onpick(club);
    };
    const state = { "aria-pressed": club === chosen, autofocus: club === chosen, disabled: !!club && club === taken };
    return h("button", { type: "button", onclick, ...state }, teams.badge(0, club), teams.name(0, club));
  });
  const dialog = openDialog(t("club.pick"), h("div", { class: "club-grid" }, buttons), { look: "wide" });
}

/** @param {number} team */
function nationBadge(team) {
  const emblem = svg("path", { d: team === 0 ? LEAF : STAR });
  const disc = svg("circle", { cx: 20, cy: 20, r: 19 });
  return badge(svg("svg", { viewBox: "0 0 40 40", class: `nation-badge-${team}` }, disc, emblem));
}

/** @param {Element} art */
function badge(art) {
  return h("span", { class: "team-badge", "aria-hidden": true }, art);
}
