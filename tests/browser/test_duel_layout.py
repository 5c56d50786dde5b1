"""How the Hockey Duel table fits its screen, and how its art is cut."""

import base64
import io

import pytest
from PIL import Image

from tests.browser.duel_positions import eight_players, lesson_until, second_turn, thirty_cards
from tests.browser.reach import press
from tests.browser.staged import Staged
from tests.browser.table import advance, move

SIZES = [(360, 740), (360, 620), (768, 1024), (1024, 768), (1440, 900), (640, 900), (740, 360)]
PARTS = ".duel-trackers, .duel-areas, .duel-piles, .duel-status, .duel-hand, .duel-buttons"

_BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .map((part) => part.getBoundingClientRect().toJSON()).filter((box) => box.width)"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
_TOO_LONG = """() => {
    const texts = JSON.parse(document.getElementById("catalogue").textContent);
    const slots = { item: "Canada Jersey", nation: "Canada", name: "Player 1", card: "Penalty against Canada", have: 3,
        corner: "upper-right", first: "upper-right", second: "lower-right", high: 4, low: 3,
        turn: "Player 1’s turn", gain: "That makes 3 of 4 for your Jersey." };
    const words = document.querySelector("#status span");
    return Object.keys(texts).filter((key) => /^duel.(prompt|refusal)/.test(key)).filter((key) => {
        words.textContent = texts[key].replace(/{(\\w+)}/g, (_, slot) => slots[slot]);
        return words.scrollHeight > 44;
    });
}"""


def boxes(page, selector):
    return page.evaluate(_BOXES, selector)


def overlap(one, other):
    """The status line's blank margin may reach a few pixels into its neighbours."""
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 0.5 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 7


@pytest.mark.parametrize("position", [second_turn, eight_players, thirty_cards])
def test_the_whole_table_is_in_view_with_targets_of_44_px_at_every_size(page, position):
    table = Staged(page, position())
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_TWO_FRAMES)
        parts = boxes(page, PARTS)
        for box in parts + boxes(page, ".duel-area, .duel-hand button"):
            assert 0 <= box["left"] < box["right"] <= width
            assert 44 <= box["top"] < box["bottom"] <= height
        assert not any(overlap(one, other) for index, one in enumerate(parts) for other in parts[:index])
        assert min(min(box["width"], box["height"]) for box in boxes(page, ".duel button:not(.cell)")) >= 44
        assert min(box["width"] for box in boxes(page, ".large .laid")) >= 30
        assert len(boxes(page, ".duel-area")) == len(table.game.seats)
    page.set_viewport_size({"width": 360, "height": 620})
    page.evaluate(_TWO_FRAMES)
    move(page, "duel")
    advance(page, until=("waiting", "turn", "over"))
    assert len(table.played) == 1


def test_every_place_for_a_card_can_be_panned_to_in_an_area_of_thirty(visitor):
    page = visitor(viewport={"width": 360, "height": 620})
    Staged(page, thirty_cards())
    assert page.locator(".large .panning").count() == 1
    page.locator(".slot.playable:has(.item)").first.click()
    (frame,) = boxes(page, ".large .window")
    ghosts = page.locator("button.ghost").all()
    assert ghosts
    for ghost in ghosts:
        ghost.focus()
        (box,) = boxes(page, ":focus")
        assert frame["left"] < box["left"] + 15 < frame["right"]
        assert frame["top"] < box["top"] + 20 < frame["bottom"]


def test_no_message_or_choice_moves_anything_and_every_message_fits_a_phone(visitor):
    page = visitor(viewport={"width": 360, "height": 620})
    Staged(page, second_turn("usa-jersey-ll-can-puck-ur", "can-puck-lr-usa-puck-ul", "penalty-usa", "penalty-canada"))
    before = boxes(page, f"{PARTS}, .laid")
    for card in page.locator(".duel-hand button").all():
        press(page, card, "click")
        assert boxes(page, f"{PARTS}, .laid") == before
    assert page.evaluate(_TOO_LONG) == []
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
    Staged(page, lesson_until("duel.lesson.discard"))
    (start, *_) = boxes(page, ".team-0 .laid")
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    x, y = round(start["right"]), round(start["bottom"])
    reach = round(start["width"] / 4)
    for corner, (dx, dy) in {"UL": (-1, -1), "UR": (1, -1), "LL": (-1, 1)}.items():
        assert shot.getpixel((x + dx * reach, y + dy * reach)) == colours[corner]
    # Across each cut there is picture and nothing else: no white of the ice, and no line.
    seams = [(x + step, y - reach) for step in range(-3, 4)] + [(x - reach, y + step) for step in range(-3, 4)]
    assert all(190 <= sum(shot.getpixel(point)) <= 210 for point in seams)
