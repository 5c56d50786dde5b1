"""Plays Hockey Duel in a page as a person would: choose, then play."""

from tests.browser.reach import press

# What to press next, the best first. It follows a hint's or a lesson's arrow, and otherwise the stars.
_NEXT = """() => {
    const chosen = document.querySelector('.duel [aria-pressed="true"]');
    const ready = ".button[aria-disabled=false]";
    const wanted = chosen
        ? ["button.pointed", "button.ghost.star", "button.ghost", "button.prize", ".button.primary", ready]
        : ["button.pointed", ".pile.lit:has(.star)", ".pile.lit", ".slot.star", ".slot.playable", ".slot.plain"];
    const next = wanted.map((selector) => `.duel ${selector}`).find((selector) => document.querySelector(selector));
    return [next, document.querySelector(next).matches(".ghost, .button, .pile[aria-pressed=true]")];
}"""
MOST_PRESSES = 6


def move(page, how="click"):
    """Make one decision: draw or take, or play a card."""
    for _ in range(MOST_PRESSES):
        selector, last = page.evaluate(_NEXT)
        press(page, page.locator(selector).first, how)
        if last:
            return
    raise AssertionError("The table never offered a way to carry out the choice")
