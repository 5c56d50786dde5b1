// The shapes that the Ice Breaker board is sent.

/** A lane and a row, counted from the left of home's own end. @typedef {[number, number]} Square */

/** @typedef {{name: string, short: string, colours: string[], emblem: string | null, picture: string | null}} Club */

/**
 * @typedef {object} Card
 * @property {number} rank
 * @property {"C" | "D" | "H" | "S" | ""} suit
 * @property {"left" | "straight" | "right"} direction
 * @property {number} distance
 * @property {string | null} shot a club, or none for the All-Stars
 * @property {string | null} goaltending
 * @property {string} event
 * @property {string} commentary
 */

/** @typedef {{lanes: number, rows: number, squares: string[][], circles: Square[], outlets: Square[][]}} Rink */

/** @typedef {{clubs: Record<string, Club>, cards: Record<string, Card>, rink: Rink}} Edition */

export {};
