// The Draw Pile and the discards.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { back, face, pin } from "./card.js";
import { cardName } from "./names.js";

/** @import { Edition, Pile, PileLook, Scene } from "./types.js" */
/** @typedef {PileLook} Look */

/** @param {Edition} edition @param {(pile: Pile) => void} onTap */
export function createPiles(edition, onTap) {
  /** @param {Pile} pile */
  const button = (pile) => h("button", { type: "button", "data-pile": pile, onclick: () => onTap(pile) });
  const buttons = { draw: button("draw"), take: button("take") };
  const drawn = { draw: "", take: "" };
  const element = h("div", { class: "duel-piles" }, buttons.draw, buttons.take);

  /** @param {Pile} pile @param {Look} look @param {string} label @param {import("../lib/dom.js").Child[]} parts */
  function draw(pile, look, label, ...parts) {
    const state = JSON.stringify([look, label]);
    if (drawn[pile] === state) return;
    drawn[pile] = state;
    buttons[pile].className = ["pile", look.lit && "lit", look.pointed && "pointed"].filter(Boolean).join(" ");
    buttons[pile].setAttribute("aria-label", label);
    buttons[pile].setAttribute("aria-pressed", String(Boolean(look.chosen)));
    fill(buttons[pile], ...parts, look.star && pin(look.star));
  }

  return {
    element,

    /** @param {Scene} scene @param {(pile: Pile) => Look} lookOf */
    draw({ pile: count, discards }, lookOf) {
      const top = discards.at(-1);
      const discard = top
        ? t("duel.pile.discard", { card: cardName(edition, top), count: discards.length })
        : t("duel.pile.no_discard");
      draw(
        "draw",
        lookOf("draw"),
        t("duel.pile.draw", { count }),
        count > 0 && back(),
        h("b", { class: "count" }, count),
      );
      draw(
        "take",
        lookOf("take"),
        discard,
        top ? face(edition, top) : h("span", { class: "empty", "data-print": t("duel.pile.empty") }),
      );
    },

    /** @param {Pile} pile */
    rect: (pile) => buttons[pile].getBoundingClientRect(),
  };
}
