// Requests over plain HTTP, and the wording of the server's refusals.

import { has, t } from "./text.js";

/** @typedef {{kind: string, fields?: Record<string, unknown>}} Refusal */

/** @param {Refusal} refusal */
export function wordRefusal({ kind, fields }) {
  return t(has(`refusal.${kind}`) ? `refusal.${kind}` : "refusal.server_error", fields);
}

/**
 * Gives the answer's JSON, or throws an error whose message a player can read.
 * @param {string} url
 * @param {RequestInit} [init]
 */
export async function fetchJson(url, init) {
  const response = await fetch(url, init).catch(() => null);
  if (!response) throw new Error(t("refusal.offline"));
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Error(wordRefusal(answer ?? { kind: "server_error" }));
  return answer;
}

let opening = false;
addEventListener("pageshow", () => {
  opening = false;
});

/**
 * Makes a table and goes to it. A second click meanwhile makes no second table.
 * @param {object} request
 * @param {(problem: string) => void} complain
 */
export async function openTable(request, complain) {
  if (opening) return;
  opening = true;
  try {
    const headers = { "Content-Type": "application/json" };
    const { url } = await fetchJson("/api/tables", { method: "POST", headers, body: JSON.stringify(request) });
    location.assign(url);
  } catch (error) {
    opening = false;
    complain(/** @type {Error} */ (error).message);
  }
}
