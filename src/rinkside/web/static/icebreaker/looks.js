// How the aids appear: on the cards of the hand, and as tokens on the rink.
import { list, t } from "../lib/text.js";
import { suitInk } from "./card.js";
import { JOKER, moveName, rankSign } from "./names.js";
import { INK } from "./paint.js";

/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("./types.js").Edition} Edition */
/** @typedef {import("./types.js").Landing} Landing */
/** @typedef {import("./ice.js").Mark} Mark */

/** The kinds of square that a card may end on, each once. @param {Landing[]} landings */
export const endings = (landings) => [...new Set(landings.map(({ ends }) => ends))];

/** @param {Position} position @param {string} id @param {import("./types.js").Play | undefined} play the chosen one */
function badge({ view, aids }, id, play) {
  const { alike, team, refusal } = aids.cards[id];
  if (play && play.cards.length > 1 && !play.strength?.power && play.cards[0] === id && view.shooter === null)
    return { kind: "top" };
  if (aids.plays.some(({ strength }) => strength?.power)) return { kind: "power", icon: "power" };
  const set = alike > 1 && view.phase !== "follow_up" ? { kind: `alike_${alike}` } : null;
  const own = team.length ? { kind: "team", icon: team[0] === "shot" ? "zone" : "goalie" } : null;
  const adds = view.phase === "follow_up" && !refusal ? { kind: "add" } : null;
  return view.shooter === null ? (adds ?? set ?? own) : (own ?? adds ?? set);
}

/** @param {Edition} edition @param {Position} position @param {string} id */
function chip(edition, { view, aids }, id) {
  if (view.shooter !== null && view.phase === "lead") {
    const shooting = view.shooter === view.seat;
    const highest = edition.cards[id].rank - Number(shooting);
    const all = aids.cards[id].team.length > 0 || highest === JOKER;
    const reach = all ? "all" : highest < 2 ? "none" : highest === 2 ? "two" : "range";
    return { kind: shooting ? "zone" : "goalie", words: t(`icebreaker.chip.${reach}`, { rank: rankSign(highest) }) };
  }
  const ends = endings(aids.cards[id].landings);
  const kind = ["zone", "breakaway", "orange"].find((special) => ends.includes(special));
  // At a face-off the winner chooses a side, and so can take a shot for certain, or stay off orange.
  return kind ? { kind, words: t(`icebreaker.chip.${kind === "orange" && ends.length > 1 ? "maybe" : kind}`) } : null;
}

/** What a card shows and says, whether or not it is chosen. @param {Edition} edition @param {Position} position @param {string} id @param {import("./types.js").Play | undefined} play */
export function cardAids(edition, position, id, play) {
  const { landings, team } = position.aids.cards[id];
  const beneath = play?.cards.includes(id, 1);
  const tag = badge(position, id, play);
  const squares = list(
    endings(landings).map((kind) => t(`icebreaker.square.${kind}`)),
    "disjunction",
  );
  const notes = [
    landings.length > 0 && t("icebreaker.note.lands", { move: moveName(edition.cards[id]), squares }),
    ...team.map((role) => t(`icebreaker.note.team.${role}`)),
    tag && tag.kind !== "team" && t(`icebreaker.note.${tag.kind}`),
  ];
  return { badge: tag, chip: beneath ? null : chip(edition, position, id), note: notes.filter(Boolean).join(" ") };
}

/** A token for every landing of every card. @param {Edition} edition @param {Record<string, Landing[]>} landings @param {string | null} lit @returns {Mark[]} */
export function cardMarks(edition, landings, lit) {
  return Object.entries(landings).flatMap(([id, paths]) => {
    const card = edition.cards[id];
    const distinct = paths.filter(({ path }, n) => n === 0 || String(path.at(-1)) !== String(paths[0].path.at(-1)));
    return distinct.map(({ path }) => ({
      sign: rankSign(card.rank),
      ink: suitInk(card),
      path,
      lit: id === lit,
      faint: lit !== null && id !== lit,
    }));
  });
}

/** Both sides of a face-off, or the freeze and both outlets. @param {Edition} edition @param {import("./types.js").Choice[]} choices @param {string | null} chosen @returns {Mark[]} */
export function choiceMarks(edition, choices, chosen) {
  return choices.flatMap(({ action, preview, next }) => {
    if (!preview) return [];
    const lit = action === chosen;
    const onward = Object.fromEntries(Object.entries(lit ? next : {}).map(([id, landing]) => [id, [landing]]));
    const sign = t(`icebreaker.sign.${action.split(" ").at(-1)}`);
    return [{ sign, ink: INK.blue, path: preview.path, lit, faint: false }, ...cardMarks(edition, onward, null)];
  });
}
