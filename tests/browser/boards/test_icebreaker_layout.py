"""How the Ice Breaker table fits its screen."""

import pytest

from tests.browser.boards.measure import SIZES, boxes, out_of_view, overlapping, resize, smallest_side, too_long
from tests.browser.reach import press
from tests.positions.icebreaker import dealt, lesson_until

PARTS = ".ib-ice, .ib-plate, .ib-their-hand, .ib-laid, .ib-verdict, .ib-piles, .board-status, .ib-hand, .ib-controls"
SLOTS = {"club": "Philadelphia", "name": "Player 1", "names": "Player 1", "card": "10♥", "cards": "10♥ 10♠", "count": 2}
SLOTS |= {"hand": "pair of Queens", "other": "a pair of Kings", "move": "4 squares diagonally right"}
SLOTS |= {"score": "10–9", "text": ""}


@pytest.mark.parametrize("step", ["power", "freeze"])
def test_the_whole_table_is_in_view_with_targets_of_44_px_at_every_size(stage, step):
    page = stage(lesson_until(step)).page
    for size in SIZES:
        resize(page, *size)
        assert out_of_view(page, f"{PARTS}, .ib-board :is(.ib-card, .ib-tag, button)") == []
        assert overlapping(page, PARTS) == overlapping(page, ".ib-board button") == []
        assert smallest_side(page, ".ib-board button") >= 44


def test_no_message_or_choice_moves_anything_and_every_message_fits_a_phone(stage):
    page = stage(dealt("KD 9C 9H 4C 7H")).page
    before = boxes(page, PARTS)
    for card in page.locator(".ib-held").all():
        press(page, card, "tap")
        assert boxes(page, PARTS) == before
    assert too_long(page, r"^icebreaker\.ask", SLOTS, prefix="Player 1: ") == []
    assert too_long(page, r"^icebreaker\.(about|wait|refusal)", SLOTS) == []
    assert boxes(page, PARTS) == before
