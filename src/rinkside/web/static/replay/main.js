// A replay's page. Its address keeps the place: #move=12&seat=1&open, or #review to begin with the review.

import { fetchJson } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { byId, h } from "../lib/dom.js";
import { loadTeams } from "../lib/teams.js";
import { t } from "../lib/text.js";
import { createCast } from "../table/cast.js";
import { notify } from "../table/notices.js";
import { createPanel, rulesTab } from "../table/panel.js";
import { openMenu, openShare, openSight } from "./menu.js";
import { createProjector } from "./projector.js";
import { loadReel } from "./reel.js";
import { createReview } from "./review.js";
import { createTransport } from "./transport.js";

/** @import { GameName } from "../table/types.js" */
/** @import { Reel } from "./reel.js" */
/** @import { Shot } from "./types.js" */

// Safari allows an address only so many changes a minute.
const SETTLE_MS = 400;

const id = document.body.dataset.table ?? "";
const game = /** @type {GameName} */ (document.body.dataset.game);
const address = () => new URLSearchParams(location.hash.slice(1));

/** @param {Reel} reel @returns {Shot} */
function shotInAddress({ seats, last }) {
  const asked = address();
  const move = Number.parseInt(asked.get("move") ?? "", 10);
  const seat = seats.find((each) => String(each.seat) === asked.get("seat")) ?? seats.find((each) => each.mine);
  const step = Number.isNaN(move) ? (asked.has("review") ? last : 0) : Math.max(0, Math.min(last, move));
  return { step, seat: seat?.seat ?? 0, open: asked.has("open"), moment: null, better: true };
}

async function furnish() {
  const [reel, edition] = await Promise.all([loadReel(id), fetchJson(`/api/tables/${id}/edition`)]);
  const first = shotInAddress(reel);
  const [teams] = await Promise.all([loadTeams(game, edition), reel.sights(first.seat)]);
  // Everybody is an onlooker now, whoever played.
  const seats = reel.seats.map((seat) => ({ ...seat, mine: false }));
  const cast = createCast(teams, () => ({ seats, options: reel.options }));
  const projector = await createProjector({ game, edition, cast, reel }, first);
  const parts = { reel, cast, projector };
  const transport = createTransport(parts, () => openSight(parts));
  const review = createReview(parts, { uncover: () => panel.close(), onleave: transport.focus });
  byId("arena").append(
    h("section", { class: "dock", "aria-label": t("replay.controls") }, transport.element, review.card),
  );
  const log = { name: "log", label: t("log.title"), icon: "list", element: projector.log.element };
  const panel = createPanel([log, review.tab, rulesTab(game, edition)]);
  byId("menu").addEventListener("click", () => openMenu(reel, panel));
  byId("share").addEventListener("click", () => openShare(reel));
  byId("review").addEventListener("click", () => panel.open("review"));

  let timer = 0;
  projector.follow((shot) => {
    const place = `#move=${shot.step}&seat=${shot.seat}${shot.open ? "&open" : ""}`;
    clearTimeout(timer);
    if (shot.step !== first.step || shot.seat !== first.seat || shot.open !== first.open || address().has("move"))
      timer = setTimeout(() => history.replaceState(null, "", place), SETTLE_MS);
  });

  function followAddress() {
    const { step, seat, open } = shotInAddress(reel);
    projector.go(step);
    projector.look({ seat, open });
    if (address().has("review")) panel.open("review");
  }
  addEventListener("hashchange", followAddress);
  followAddress();
}

furnish().catch((error) => {
  const again = button(t("replay.retry"), () => location.reload(), { look: "primary" });
  notify("problem", [h("span", null, t("replay.not_loaded", { reason: error.message })), again], { firm: true });
});
