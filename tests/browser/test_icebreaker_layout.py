"""How the Ice Breaker table fits its screen."""

from itertools import combinations

import pytest

from tests.browser.icebreaker_positions import dealt, lesson_until
from tests.browser.reach import press
from tests.browser.staged import Staged

SIZES = [(360, 740), (360, 620), (768, 1024), (1024, 768), (1440, 900), (740, 360)]
PARTS = ".ib-ice, .ib-plate, .ib-their-hand, .ib-laid, .ib-verdict, .ib-piles, .ib-status, .ib-hand, .ib-controls"

_MEASURE = """async (selectors) => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
    return selectors.map((selector) => boxes(selector).filter((box) => box.width).map((box) => box.toJSON()));
}"""
_OVERFLOWING = """() => {
    const texts = JSON.parse(document.getElementById("catalogue").textContent);
    const slots = { club: "Philadelphia", name: "Player 1", names: "Player 1", card: "10♥", cards: "10♥ 10♠", count: 2,
        hand: "pair of Queens", other: "a pair of Kings", move: "4 diagonally right", score: "10–9", text: "" };
    const words = document.querySelector("#status span");
    return Object.keys(texts).filter((key) => {
        const [, group] = key.match(/^icebreaker.(ask|about|wait|refusal)/) ?? [];
        const text = texts[key].replace(/{(\\w+)}/g, (_, slot) => slots[slot]);
        words.textContent = group === "ask" ? `Player 1: ${text}` : text;
        return group && words.offsetHeight > 44;
    });
}"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 0.5


@pytest.mark.parametrize("step", ["power", "freeze"])
def test_the_whole_table_is_in_view_with_targets_of_44_px_at_every_size(page, step):
    Staged(page, lesson_until(step))
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        parts, cards, buttons = page.evaluate(_MEASURE, [PARTS, ".ib-board .ib-card, .ib-tag", ".ib-board button"])
        for box in parts + cards + buttons:
            assert 0 <= box["left"] < box["right"] <= width
            assert 44 <= box["top"] < box["bottom"] <= height
        assert not any(overlap(*pair) for group in (parts, buttons) for pair in combinations(group, 2))
        assert min(min(box["width"], box["height"]) for box in buttons) >= 44


def test_no_message_or_choice_moves_anything_and_every_message_fits_a_phone(visitor):
    page = visitor(viewport={"width": 360, "height": 620})
    Staged(page, dealt("KD 9C 9H 4C 7H"))
    before = page.evaluate(_MEASURE, [PARTS])
    for card in page.locator(".ib-held").all():
        press(page, card, "click")
        assert page.evaluate(_MEASURE, [PARTS]) == before
    assert page.evaluate(_OVERFLOWING) == []
    assert page.evaluate(_MEASURE, [PARTS]) == before


def test_the_rules_mark_house_rules_and_the_gallery_shows_every_card_and_crest(page):
    page.goto("/rules/icebreaker")
    page.locator(".ib-gallery").wait_for()
    assert "House" in page.locator(".ib-rules p", has_text="pile of only 16 cards").inner_text()
    assert page.locator(".ib-gallery-cards .ib-card").count() == 54
    crests = page.locator(".ib-gallery-clubs .ib-crest").evaluate_all("(all) => all.map((one) => one.innerHTML)")
    assert len(set(crests)) == 33
    assert not any("<text" in crest for crest in crests), "a club has only its initials"
    ends = "(words) => words.map((text) => text.getBBox().x + text.getBBox().width)"
    assert max(page.locator(".ib-gallery-cards text").evaluate_all(ends)) <= 194  # A card is 200 wide.
