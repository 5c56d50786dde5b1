// Play by keyboard. Tab and Enter reach everything; these keys and moves of the focus only make it quick.

import { watchFocus } from "../lib/focus.js";

const STEPS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1 });

/** @param {HTMLElement} table @param {() => void} cancel */
export function createKeys(table, cancel) {
  const { typing, atTable } = watchFocus(table);

  /** @param {string} selector */
  const buttons = (selector) => [...table.querySelectorAll("button")].filter((button) => button.matches(selector));

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || table.inert || !atTable()) return;
    if (event.key === "Escape") {
      buttons('[aria-pressed="true"]').at(0)?.focus();
      cancel();
    } else if (/^[1-5]$/.test(event.key)) {
      const card = buttons(".ib-held").at(Number(event.key) - 1);
      card?.focus();
      card?.click();
    } else if (event.key in STEPS) {
      const all = buttons("*");
      const here = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      all.at(here < 0 ? 0 : (here + STEPS[event.key]) % all.length)?.focus();
      event.preventDefault();
    } else if (event.repeat && event.key === "Enter") {
      // The focus moves on from a choice to the button that plays it, so a key held down would play.
      event.preventDefault();
    }
  });

  return {
    /** After a choice: on to the button that plays it. */
    advance() {
      if (typing()) buttons(".ib-play")[0].focus();
    },

    /** At a new question: to its first answer, unless the player is busy elsewhere on the page. */
    begin() {
      if (typing() && atTable()) buttons('[data-playable="true"], .ib-controls *')[0].focus();
    },
  };
}
