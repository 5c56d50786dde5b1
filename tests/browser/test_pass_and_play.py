"""Several people at one device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table import GAMES, HERE, advance, button, hand, move, open_table, play, play_by_play, wait_for

PAIR = [HERE | {"name": "Alex"}, HERE | {"name": "Robin"}]


def to_handover(page, game):
    while advance(page, until=["turn", "handover"]) == "turn":
        move(page, game)


@pytest.mark.parametrize("game", GAMES)
def test_no_hand_is_left_in_the_page_after_a_handover_a_reload_or_back(page, game):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(json.loads(frame))))

    def assert_no_hand():
        wait_for(page, "handover")
        assert hand(page) == []
        assert [frame for frame in frames if frame["type"] == "position"][-1]["view"]["hand"] == []
        expect(page.locator("#announcer")).to_be_empty()

    open_table(page, game, PAIR)
    assert_no_hand()
    button(page, "I am Alex: show my cards").click()
    advance(page)
    assert len(hand(page)) >= 4
    to_handover(page, game)
    expect(page.get_by_role("dialog", name="Pass to Robin")).to_be_visible()
    assert_no_hand()

    for leave_and_return in (page.reload, lambda: (page.goto("/"), page.go_back())):
        advance(page)
        assert len(hand(page)) >= 4
        leave_and_return()
        assert_no_hand()


def test_a_handover_is_the_only_note_of_what_was_missed(page):
    table = open_table(page, "duel", PAIR).rpartition("/")[2]
    wait_for(page, "handover")
    page.evaluate("(table) => localStorage.setItem('rinkside.seen', JSON.stringify({ [table]: 0 }))", table)
    page.reload()
    wait_for(page, "handover")
    assert page.locator(".recap").count() == 1


def test_a_page_kept_for_back_holds_no_hand(page):
    open_table(page, "duel", PAIR)
    advance(page)
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    assert hand(page) == []
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    wait_for(page, "handover")


def test_two_people_play_a_game_to_its_end_and_play_again(page):
    first = open_table(page, "duel", PAIR)
    assert play(page, "duel") == "over"
    expect(page.get_by_role("dialog", name="wins")).to_be_visible()
    expect(page.get_by_role("link", name="Replay")).to_have_attribute("href", f"/replay/{first.rpartition('/')[2]}")
    button(page, "Play again").click()
    page.wait_for_url(lambda url: url != first)
    wait_for(page, "handover")


def test_open_hands_need_no_handover(page):
    open_table(page, "icebreaker", PAIR, open_hands=True)
    for _ in range(4):
        assert advance(page, until=["turn", "handover"]) == "turn"
        move(page, "icebreaker")


def test_with_the_coach_on_a_move_can_be_taken_back_from_the_handover(page):
    open_table(page, "duel", PAIR, coach=True)
    advance(page)
    before = hand(page), play_by_play(page)
    to_handover(page, "duel")
    button(page, "Take back the last move").click()
    button(page, "I am Alex: show my cards").click()
    advance(page)
    assert (hand(page), play_by_play(page)) == before
