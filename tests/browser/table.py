"""What a person does at any table: start a game, wait for a turn, tap on through holds and handovers."""

import importlib

GAMES = ("duel", "icebreaker")
SHORT = {"duel": {"goals": 1, "first": 0}, "icebreaker": {"periods": 1, "overtime": False}}
HERE, FRIEND, BOT = {"kind": "here"}, {"kind": "friend"}, {"kind": "bot", "bot": "pro"}

_STATE = "(states) => states.includes(document.body.dataset.state) && document.body.dataset.state"
_ONWARD = {"hold": ".hold:not([data-guarded]) .button", "handover": ".handover:not([data-guarded]) .button"}


def open_table(page, game, seats=(HERE, BOT), options=None, **fields):
    """Make a short game and go to it. Returns its address."""
    request = {"game": game, "seats": list(seats), "options": SHORT[game] | (options or {}), **fields}
    answer = page.request.post("/api/tables", data=request)
    assert answer.ok, answer.text()
    page.goto(answer.json()["url"])
    return page.url


def wait_for(page, *states):
    """Wait until the table is in one of these states, and return which."""
    return page.wait_for_function(_STATE, arg=states, polling=10).json_value()


def press(page, control, how="click"):
    """Work a control. By keys, it must have been given the focus."""
    if how == "keys":
        control.and_(page.locator(":focus")).wait_for()
        page.keyboard.press("Enter")
    else:
        getattr(control, how)()


def advance(page, how="click", until=("turn", "over")):
    """Go on through holds and handovers to one of the states `until`, and return which."""
    while (state := wait_for(page, *until, *_ONWARD)) not in until:
        press(page, page.locator(_ONWARD[state]), how)
    return state


def move(page, game, how="click"):
    """Make one decision. It must be this page's turn."""
    importlib.import_module(f"tests.browser.{game}_player").move(page, how)


def play(page, game, how="click", moves=2000):
    """Play to the end of the game, or for so many decisions. Returns the state then: "over" or "turn"."""
    for _ in range(moves):
        if advance(page, how) == "over":
            return "over"
        move(page, game, how)
    return advance(page, how)
