import { fetchJson } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { player, recallPlan } from "../lib/plans.js";
import { setUpForm } from "./setup.js";

const game = /** @type {import("../table/types.js").GameName} */ (document.body.dataset.game);
const plan = recallPlan(game);

const inviting = new URLSearchParams(location.search).has("friend");
if (inviting && !plan.sides.flat().some(({ who }) => who === "friend")) plan.sides[1][0] = player("friend");

fetchJson(`/api/editions/${game}`).then(
  async (edition) => fill(byId("setup"), await setUpForm(game, plan, edition)),
  (error) => fill(byId("setup"), h("p", { class: "problem", role: "alert" }, error.message)),
);
