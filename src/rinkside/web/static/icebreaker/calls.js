// What is shouted over the ice, and the explanations that wait for a tap.
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @param {string} name its words and its colour @param {Element | null} picture @param {Record<string, unknown>} [fields] @param {Element} [card] */
export function call(name, picture, fields, card) {
  return h(
    "div",
    { class: "ib-call", "data-tone": name },
    h("strong", null, picture, t(`icebreaker.call.${name}`, fields)),
    card,
    fields?.detail ? h("span", null, String(fields.detail)) : null,
  );
}

/** @param {string} name @param {Element | Element[]} picture one to stand beside the words, or a row of cards @param {Record<string, unknown>} [fields] */
export function shock(name, picture, fields) {
  const words = h(
    "p",
    null,
    h("strong", null, t(`icebreaker.shock.${name}.title`, fields)),
    " ",
    t(`icebreaker.shock.${name}`, fields),
  );
  if (!Array.isArray(picture)) return h("div", { class: "ib-shock" }, picture, words);
  return h("div", { class: "ib-shock ib-row" }, h("div", { class: "ib-shock-cards" }, picture), words);
}
