// What cards and hands are called.
import { list, t } from "../lib/text.js";

/** @typedef {import("./types.js").Card} Card */

export const JOKER = 15;
const SUIT_SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e", "": "" };

/** As printed in a card's corner: "9", "K". @param {number} rank */
export const rankSign = (rank) => (rank <= 10 ? String(rank) : t(`icebreaker.rank.sign.${rank}`));

/** "9", "King". @param {number} rank */
export const rankName = (rank) => (rank <= 10 ? String(rank) : t(`icebreaker.rank.name.${rank}`));

/** "9s", "Kings". @param {number} rank */
export const rankPlural = (rank) => t("icebreaker.rank.plural", { rank: rankName(rank) });

/** "9♥", "Joker". @param {Card} card */
export const cardSign = (card) => (card.suit ? rankSign(card.rank) + SUIT_SIGNS[card.suit] : rankName(card.rank));

/** "9 of hearts". @param {Card} card */
export const cardName = (card) =>
  card.suit ? t(`icebreaker.card.of.${card.suit}`, { rank: rankName(card.rank) }) : rankName(card.rank);

/** @param {Card[]} cards */
export const cardNames = (cards) => list(cards.map(cardName));

/** "3 diagonally left". @param {Card} card */
export const moveName = (card) => t(`icebreaker.card.move.${card.direction}`, { count: card.distance });

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
