import { byId, fill, h } from "../lib/dom.js";
import { player, recallPlan } from "../lib/plans.js";
import { pickEdition } from "./edition.js";
import { setUpForm } from "./setup.js";

const game = /** @type {import("../table/types.js").GameName} */ (document.body.dataset.game);
const plan = recallPlan(game);

const inviting = new URLSearchParams(location.search).has("friend");
if (inviting && !plan.sides.flat().some(({ who }) => who === "friend")) plan.sides[1][0] = player("friend");

pickEdition(game, async (edition, editionId, extra) =>
  fill(byId("setup"), await setUpForm(game, plan, edition, { editionId, extra })),
).catch((error) => fill(byId("setup"), h("p", { class: "problem", role: "alert" }, error.message)));
