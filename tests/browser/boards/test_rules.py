"""The illustrated rules and the gallery of each game."""

from rinkside.web.catalogue import entries


def open_rules(page, game):
    """Checks that the page shows all of the rules' texts. Returns its points: the printed rules, and the house's."""
    page.goto(f"/rules/{game}")
    page.locator(".rulebook").wait_for()
    shown = page.locator(".rulebook").text_content()
    assert [key for key, text in entries().items() if key.startswith(f"{game}.rules.") and text not in shown] == []
    points = (
        page.locator(f".rulebook li{which}").all_text_contents() for which in (":not(:has(.house))", ":has(.house)")
    )
    return map(" ".join, points)


def test_hockey_duels_rules_mark_what_is_the_houses(page):
    printed, house = open_rules(page, "duel")
    for ours in ("Cards stay upright", "carry on at least one", "Either team", "whistled dead", "one, two or three"):
        assert (ours in house, ours in printed) == (True, False)
    assert "Four goals win" in printed


def test_ice_breakers_rules_mark_what_is_the_houses_and_its_gallery_shows_every_card_and_crest(page):
    printed, house = open_rules(page, "icebreaker")
    for ours in ("in open play", "scores from anywhere", "A turnover", "A body check", "only 16 cards", "shootout"):
        assert (ours in house, ours in printed) == (True, False)
    assert "a tie goes to the goalie" in printed
    assert page.locator(".ib-gallery-cards .ib-card").count() == 54
    crests = page.locator(".ib-gallery-clubs .ib-crest").evaluate_all("(all) => all.map((one) => one.innerHTML)")
    assert len(set(crests)) == 33
    assert not any("<text" in crest for crest in crests), "a club has only its initials"
    ends = "(words) => words.map((text) => text.getBBox().x + text.getBBox().width)"
    assert max(page.locator(".ib-gallery-cards text").evaluate_all(ends)) <= 194  # A card is 200 wide.
