"""How the Hockey Duel table fits its screen, and how its art is cut."""

import base64
import io

import pytest
from PIL import Image

from tests.browser.boards.measure import SIZES, boxes, out_of_view, overlapping, resize, smallest_side, too_long
from tests.browser.boards.staged import Staged
from tests.browser.reach import press
from tests.browser.table import advance, move
from tests.positions.duel import LR, UR, eight_players, lesson_until, second_turn, thirty_cards

PARTS = ".duel-trackers, .duel-areas, .duel-piles, .board-status, .duel-hand, .duel-buttons"
SLOTS = {"item": "Canada Jersey", "nation": "Canada", "name": "Player 1", "card": "Penalty against Canada", "have": 3}
SLOTS |= {"corner": "upper-right", "first": "upper-right", "second": "lower-right", "other": "USA", "high": 4, "low": 3}
SLOTS |= {"turn": "Player 1’s turn", "gain": "That makes 3 of 4 for your Jersey."}

# With the longest title in place of the USA's, which is what the other seat sees.
_CUT_OFF = """() => {
    const title = document.querySelector(".tracker.team-1 .title").firstChild;
    title.data = title.data.replace("USA", "Canada");
    const parts = [...document.querySelectorAll(".tracker, .tracker .title")];
    return parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent);
}"""


@pytest.mark.parametrize("position", [second_turn, eight_players, thirty_cards])
def test_the_whole_table_is_in_view_with_targets_of_44_px_at_every_size(stage, position):
    table = stage(position())
    page = table.page
    for size in SIZES:
        resize(page, *size)
        assert out_of_view(page, f"{PARTS}, .duel-area, .duel-hand button") == []
        # The status line's blank margin may reach a few pixels into its neighbours.
        assert overlapping(page, PARTS, slack=7) == []
        assert smallest_side(page, ".duel button:not(.cell)") >= 44
        assert smallest_side(page, ".large .laid") >= 30
        assert len(boxes(page, ".duel-area")) == len(table.game.seats)
        assert page.evaluate(_CUT_OFF) == [], size
    resize(page, 360, 620)
    move(page, "duel", "tap")
    advance(page, "tap", until=("waiting", "over"))
    assert len(table.played) == 1


def test_every_place_for_a_card_can_be_panned_to_in_an_area_of_thirty(stage):
    page = stage(thirty_cards()).page
    resize(page, 360, 620)
    assert page.locator(".large .panning").count() == 1
    press(page, page.locator(".slot.playable:has(.item)").first, "tap")
    (frame,) = boxes(page, ".large .window")
    ghosts = page.locator("button.ghost").all()
    assert ghosts
    for ghost in ghosts:
        ghost.focus()
        (box,) = boxes(page, ":focus")
        assert frame["left"] < box["left"] + 15 < frame["right"]
        assert frame["top"] < box["top"] + 20 < frame["bottom"]


def test_no_message_or_choice_moves_anything_and_every_message_fits_a_phone(stage):
    page = stage(second_turn(UR, LR, "penalty-usa", "penalty-canada")).page
    before = boxes(page, f"{PARTS}, .laid")
    for card in page.locator(".duel-hand button").all():
        press(page, card, "tap")
        assert boxes(page, f"{PARTS}, .laid") == before
    assert too_long(page, r"^duel\.(prompt|refusal)", SLOTS) == []
    assert boxes(page, f"{PARTS}, .laid") == before


def test_an_editions_own_picture_is_cut_in_quarters_that_join_without_a_seam(page):
    colours = {"UL": (200, 0, 0), "UR": (0, 200, 0), "LL": (0, 0, 200), "LR": (200, 200, 0)}
    whole, file = Image.new("RGB", (600, 400)), io.BytesIO()
    for index, colour in enumerate(colours.values()):
        whole.paste(colour, (index % 2 * 300, index // 2 * 200, index % 2 * 300 + 300, index // 2 * 200 + 200))
    whole.save(file, "PNG")

    def with_picture(route):
        edition = route.fetch().json()
        edition["items"]["can-puck"]["picture"] = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
        route.fulfill(json=edition)

    page.route("**/edition", with_picture)
    Staged(page, lesson_until("discard"))
    (start, *_) = boxes(page, ".team-0 .laid")
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    x, y = round(start["right"]), round(start["bottom"])
    reach = round(start["width"] / 4)
    for corner, (dx, dy) in {"UL": (-1, -1), "UR": (1, -1), "LL": (-1, 1)}.items():
        assert shot.getpixel((x + dx * reach, y + dy * reach)) == colours[corner]
    # Across each cut there is picture and nothing else: no white of the ice, and no line.
    seams = [(x + step, y - reach) for step in range(-3, 4)] + [(x - reach, y + step) for step in range(-3, 4)]
    assert all(190 <= sum(shot.getpixel(point)) <= 210 for point in seams)
