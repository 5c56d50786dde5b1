// What a tap on a card does to the chosen play. Every play comes from the server's list, so a choice is always legal.

/** @import { Play } from "../types.js" */

/** @param {Play} play @param {string[]} cards */
const holds = (play, cards) => cards.every((card) => play.cards.includes(card));

/** @param {Play} play @param {string[]} cards */
const is = (play, cards) => play.cards.length === cards.length && holds(play, cards);

/** @param {Play[]} plays */
const smallest = (plays) => plays.toSorted((one, other) => one.cards.length - other.cards.length).at(0);

/**
 * A card that goes with the chosen ones joins them, on top. Any other takes their place, and a chosen one drops out.
 * @param {Play[]} plays @param {string[]} chosen @param {string} card
 * @param {Play} [suggested] a hint or a lesson, which is taken whole at its second card, in whatever order they are tapped
 */
export function afterTap(plays, chosen, card, suggested) {
  if (chosen.includes(card)) {
    const rest = chosen.filter((other) => other !== card);
    return plays.find((play) => is(play, rest) && play.cards[0] === rest[0]);
  }
  if (suggested && chosen.length > 0 && holds(suggested, [...chosen, card])) return suggested;
  const topped = plays.filter((play) => play.cards[0] === card);
  const joined = topped.filter((play) => holds(play, chosen));
  const play =
    smallest(joined.filter((play) => chosen.length > 1 || play.cards.length === chosen.length + 1)) ?? smallest(topped);
  return suggested && play && is(play, suggested.cards) ? suggested : play;
}

/** The same cards with the next one on top, if there is such a play. @param {Play[]} plays @param {Play} chosen */
export function nextTop(plays, chosen) {
  const alike = plays.filter((play) => is(play, chosen.cards));
  return alike.length > 1 ? alike[(alike.indexOf(chosen) + 1) % alike.length] : undefined;
}

/** Whether more cards could join this play. @param {Play[]} plays @param {Play} chosen */
export const canGrow = (plays, chosen) =>
  plays.some((play) => play.cards.length > chosen.cards.length && holds(play, chosen.cards));
