"""Plays Ice Breaker in a page as a person would: choose, then play."""

PLAY = ".ib-play"
READY = '.ib-play[aria-disabled="false"]'
PLAYABLE = '.ib-held[data-playable="true"]'
MOST_TABS = 40

_WAY = """(target) => {
    const behind = target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING;
    return target === document.activeElement ? null : behind ? "Shift+Tab" : "Tab";
}"""


def move(page, how="click"):
    """Make one decision: the lesson's if there is one, else a Power Hand, the highest card or the first option."""
    suggested = page.locator(f".ib-suggested:not({PLAY})")
    for _ in range(suggested.count()):
        if suggested.count():  # One tap can choose several cards.
            press(page, suggested.first, how)
    if not page.locator(READY).count():
        choices = (page.locator('[data-key="power"]'), page.locator(PLAYABLE).last, page.locator(".ib-options button"))
        press(page, next(choice for choice in choices if choice.count()).first, how)
    press(page, page.locator(READY), how)


def press(page, target, how):
    if how == "keys":
        reach(page, target)
        page.keyboard.press("Enter")
    elif how == "tap":
        target.tap()
    else:
        target.click()


def reach(page, target):
    """Move the focus to `target` with Tab and Shift+Tab alone."""
    for _ in range(MOST_TABS):
        key = target.evaluate(_WAY)
        if key is None:
            return
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard cannot reach {target}")
