import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { pause } from "./motion.js";
import { t } from "./text.js";

/** @import { Child } from "./dom.js" */

const GUARD_MS = 400;

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child} content
 * @param {{look?: string, art?: Node}} [options]
 */
export function openDialog(title, content, { look = "", art } = {}) {
  const closer = iconButton("close", t("dialog.close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `dialog ${look}`, "aria-label": title },
    h("div", { class: "dialog-head" }, art, h("h2", null, title), closer),
    h("div", { class: "dialog-body" }, content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Makes something that appeared by itself deaf for a moment, to a tap or a key that was meant for what was there before.
 * @template {HTMLElement} Guarded
 * @param {Guarded} element
 */
export function guard(element) {
  const done = new AbortController();
  element.addEventListener("click", (event) => event.stopImmediatePropagation(), {
    capture: true,
    signal: done.signal,
  });
  element.dataset.guarded = "";
  pause(GUARD_MS).then(() => {
    done.abort();
    delete element.dataset.guarded;
  });
  return element;
}
