// Play by keyboard. Tab and Enter reach everything; these keys and moves of the focus only make it quick.

import { watchFocus } from "../lib/focus.js";

const STEPS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 });
const GROUPS = ".duel-hand, .duel-piles, .duel-buttons, .duel-areas";
/** What a player most likely wants next, the likeliest first. */
const AFTER_CHOOSING = [
  "button.ghost",
  "button.prize",
  "[data-does=penalty].primary",
  ".button.primary",
  ".button[aria-disabled=false]",
];
const AT_FIRST = ["button.pointed", ".pile.lit", ".slot.star", ".slot.playable", ".slot.plain"];

/**
 * @param {HTMLElement} table
 * @param {HTMLElement} hand where the focus rests when its control has gone
 * @param {() => void} cancel
 */
export function createKeys(table, hand, cancel) {
  const { typing, atTable } = watchFocus(table);

  /** @param {string[]} selectors */
  function focusFirst(selectors) {
    const found = selectors.map((selector) => table.querySelector(selector)).find(Boolean);
    if (found instanceof HTMLElement) found.focus();
    return Boolean(found);
  }

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey || !atTable()) return;
    if (event.key === "Escape") {
      focusFirst([".slot[aria-pressed=true]", ".pile[aria-pressed=true]"]);
      cancel();
    } else if (/^[1-9]$/.test(event.key)) {
      const card = hand.querySelectorAll("button")[Number(event.key) - 1];
      card?.focus();
      card?.click();
    } else if (event.key in STEPS && !target.matches(".panning")) {
      const group = [...(target.closest(GROUPS)?.querySelectorAll("button:not([hidden])") ?? [])];
      const next = group.at((group.indexOf(target) + STEPS[event.key]) % group.length);
      if (!(next instanceof HTMLElement)) return;
      next.focus();
      event.preventDefault();
    } else if (event.repeat && event.key === "Enter") {
      // The focus moves on from a chosen card, so a key held down would play it.
      event.preventDefault();
    }
  });

  return {
    /** Redraws, and catches the focus if its control goes. @param {() => void} redraw */
    keepFocus(redraw) {
      const had = table.contains(document.activeElement);
      redraw();
      const now = document.activeElement;
      if (
        had &&
        !(now instanceof HTMLElement && table.contains(now) && now.matches("button:not([hidden]), .panning"))
      ) {
        hand.focus({ preventScroll: true });
      }
    },

    /** After a choice: on to the place or the button that carries it out. */
    advance() {
      if (typing()) focusFirst(AFTER_CHOOSING);
    },

    /** After a map is opened: its button has gone, so on to what is lit there. */
    opened() {
      if (!(typing() && focusFirst(AFTER_CHOOSING.slice(0, 2)))) hand.focus({ preventScroll: true });
    },

    /** At a new question: to its first answer, unless the player is busy elsewhere on the page. */
    begin() {
      if (typing() && atTable()) focusFirst(AT_FIRST);
    },
  };
}
