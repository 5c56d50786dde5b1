// What is on the table, read from a position.

/** @import { Held, Place, Position, Scene } from "./types.js" */

/** @param {{teams: number[][]}} scene @param {number} seat */
export const teamOf = ({ teams }, seat) => (teams[0].includes(seat) ? 0 : 1);

/** @param {Place} one @param {Place} other */
export const samePlace = (one, other) => one.seat === other.seat && one.x === other.x && one.y === other.y;

let dealt = 0;

/**
 * Cards keep their order in the hand, and a new one comes last.
 * @param {string[]} cards @param {Held[]} before
 * @param {string | null} spent of two copies, the key of the one that was played
 */
function arrange(cards, before, spent) {
  const fresh = [...cards];
  const kept = before
    .toSorted((one, other) => Number(one.key === spent) - Number(other.key === spent))
    .filter(({ card }) => fresh.includes(card) && fresh.splice(fresh.indexOf(card), 1));
  return [...before.filter((held) => kept.includes(held)), ...fresh.map((card) => ({ key: String(dealt++), card }))];
}

/** @param {Position} position @param {Scene | undefined} before @param {string | null} spent @returns {Scene} */
export function sceneOf({ view, aids, hands, events }, before, spent) {
  const sameHand = before?.seat === view.seat && !events.some(({ kind }) => kind === "round_began");
  const [winner] = view.outcome?.winners ?? [];
  return {
    seat: view.seat,
    teams: view.teams,
    turn: view.to_act[0] ?? null,
    winner: winner === undefined ? null : teamOf(view, winner),
    resigned: view.outcome?.reason === "resignation",
    score: view.score,
    goals: view.options.goals,
    number: view.round,
    round: view.round_card,
    areas: view.areas.map((/** @type {{cards: Scene["areas"][0]}} */ area) => area.cards),
    pile: view.pile_size,
    discards: view.discards,
    hand: arrange(view.hand, sameHand ? before.hand : [], spent),
    sizes: view.hand_sizes,
    open: view.hand_sizes.map((_, seat) => hands?.[seat] ?? null),
    trackers: aids.trackers,
    missing: aids.missing,
    lit: aids.scored,
  };
}
