"""Each fault is named with its remedy, once, and hides no other."""

import pytest

from tests.editions.samples import GAMES, faults, read, source, with_rink


def test_a_misspelt_club_is_named_with_its_card_and_the_nearest_club():
    assert faults("icebreaker", source("icebreaker", ('shot = "boston"', 'shot = "Bostn"'))) == [
        'card 9S: shot: no club "Bostn". Did you mean "Boston"?'
    ]


def test_each_card_club_and_section_reports_its_first_fault_and_no_fault_is_repeated_where_it_is_used():
    changes = [("B I F", "B . F"), ('"BOS"', '"BOSTON"'), ('"lantern"', '"lamp"'), ('"Offside."', "[]")]
    changes += [('direction = "left"\ndistance = 2', 'direction = "back"\ndistance = 0')]
    found = faults("icebreaker", source("icebreaker", *changes))
    assert [fault.split(": ")[:2] for fault in found] == [
        ["rink", "it differs by end"],
        ["club boston", "short"],
        ["card 9S", "direction"],
        ["card 10H", "commentary"],
    ]


def test_a_missing_picture_does_not_hide_faults_of_sense():
    text = source("duel", ("copies = 6", "copies = 5"), ('canada = ["moose"]', 'canada = ["toque"]'))
    assert [fault.split(":")[0] for fault in faults("duel", text, {})] == ["item moose", "deck", "round one"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("copies = 6", "copys = 6", 'card 1 (moose LL / eagle UR): no key "copys". Did you mean "copies"?'),
        ("copies = 6", "copies = 999999999", "copies: 999999999 will not do. Give a whole number from 0 to 50."),
        ("copies = 6", "copies = true", "copies: true will not do"),
        ("copies = 6", "copies = 0x" + "f" * 5000, "copies: a huge number will not do"),
        ("copies = 6", "copies = 6, Copies = 7", '"copies" is given twice'),
        ("copies = 6", "copies = 5", "deck: 31 cards are too few to deal four each to eight players. Add 1"),
        ("cards = [", "cards = [" + '{top="toque LL", bottom="eagle UL", copies=50},' * 6, "300 is the most"),
        ("moose LL", "mouse LL", 'top: no item "mouse". Did you mean "moose"?'),
        ("moose LL", "moose UL", "top: this half shows a lower quarter, not UL. Use LL or LR."),
        ("moose LL", "moose", 'top: "moose" will not do. Give an item and its quarter'),
        ("moose LL", "eagle LL", "both halves are the USA's"),
        ('item = "moose"', 'item = ["moose"]', "swipe 1: item: a list is not one item"),
        ('against = "usa"', 'against = "sweden"', 'no team "sweden". Use one of these: canada, usa.'),
        ("swipes =", "swipez = 1\nswipes =", 'edition: no key "swipez". Did you mean "swipes"?'),
        ("[items]", '[items]\na-ll-b = { name = "A", team = "usa" }', "item a-ll-b: LL names a quarter"),
        ("[items]", '[items]\n"a/b" = { name = "A", team = "usa" }', "item a/b: an id is up to 32 letters"),
        ("\n\n[rounds]", '\nMoose = { name = "A", team = "usa" }\n[rounds]', 'item Moose: "moose" is given twice'),
        ('"Toque"', r'"\u001b[2J"', r'name: "\x1b[2J" holds the control character \x1b. Take it out.'),
        ("seven =", "# seven =", "rounds: 6 given, and a game needs at least 7. Add 1 more."),
        ('canada = ["moose"]', "canada = []", "round one: canada: 0 given"),
        ('canada = ["moose"]', 'canada = ["eagle"]', "round one: canada: eagle is the USA's"),
        ('canada = ["moose"]', 'canada = ["moose", "Moose"]', "moose is listed twice"),
        ('canada = ["moose"]', 'canada = ["toque"]', 'the deck cannot complete toque, as no card shows "toque UL"'),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_in_a_duel_edition(old, new, fault):
    (found,) = faults("duel", source("duel", (old, new)))
    assert fault in found


def test_a_goal_whose_quarters_are_all_there_but_cannot_lie_side_by_side_is_a_fault():
    found = faults("duel", source("duel", ('"eagle LR", bottom = "moose UL"', '"eagle LL", bottom = "moose UL"')))
    assert "round one: canada: the deck cannot complete moose, as no card with its UL can lie beside" in found[0]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("goaltending =", "goaltneding =", 'card 9S: no key "goaltneding". Did you mean "goaltending"?'),
        ('event = "whistle"\n', "", "card 10H: event is missing"),
        ('"great_pass"', '"grate pass"', 'event: no event "grate pass". Did you mean "great_pass"?'),
        ("distance = 1,", "distance = 0,", "card 2C: distance: 0 will not do"),
        ("distance = 1,", "distance = 1.5,", "distance: 1.5 will not do"),
        ("distance = 1,", "distance = nan,", "distance: nan will not do"),
        ("2C =", "# 2C =", "cards: the deck lacks 2C."),
        ("2C =", "1C = {}\n2C =", "card 1C: there is no such card"),
        ("2D =", "2c = {}\n2D =", 'card 2C: it is given again as "2c"'),
        ('"#bb1133"', '"url(x)"', 'club montreal: colours: "url(x)" is not a colour'),
        ('"#bb1133", ', "", "club montreal: colours: a club has two"),
        ('"lantern"', '"lanturn"', 'emblem: no emblem "lanturn". Did you mean "lantern"?'),
        ('"New Jersey"', '"MONTREAL"', "club new-jersey: it has the same name or id as the club montreal"),
        ('"Boston"', '"' + "B" * 41 + '"', "Give a name of 1 to 40 letters"),
        ('game = "icebreaker"', 'game = "duel"', 'game: this edition is for "duel"'),
        ("format = 1", "format = 2", "format: this version reads format 1, not 2. Upgrade Rinkside"),
        ("format = 1", "format = 0", "format: 0 will not do. Give format = 1."),
        ("format = 1", "fromat = 1", 'format: no key "fromat". Did you mean "format"?'),
        ("format = 1", "", "format: it is missing. Put format = 1 at the top of the file."),
        ('name = "Étang"', "name = Pond", "line 4: cannot read `name = Pond`"),
        ("[cards.10H]", "[cards.9S]", "Give each card, club and key only once."),
        ('"dot.png"', r'"crests\dot.png"', "with / in place of a backslash"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_in_an_ice_breaker_edition(old, new, fault):
    (found,) = faults("icebreaker", source("icebreaker", (old, new)))
    assert fault in found


def test_one_club_is_too_few():
    text = source("icebreaker", ("boston =", "# "), ("new-jersey =", "# "))
    assert faults("icebreaker", text)[0] == "clubs: 1 given, and a game needs at least 2. Add 1 more."


def both_ends(top):
    return [*top.split(), *top[::-1].split()]


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (both_ends("ZZZZZZ FFOOFF FF..FF ..FF..")[:-1], "it has 7 rows"),
        (both_ends("ZZZZZZ FFOOFF FF..FF" + " ......" * 12 + " ..FF.."), "it has 32 rows"),
        (both_ends("ZZZZZZZ FFO.OFF FF...FF ..FFF.."), "it has 7 lanes"),
        (both_ends("ZZZZZZ FFOOFF FF.FF ..FF.."), "row 3 has 5 squares, and most rows have 6"),
        (both_ends("ZZZZZZ FF00FF FF..FF ..FF.."), 'row 2 has "0"'),
        (both_ends(".ZZZZ. FFOOFF FF..FF ..FF.."), "row 1 is an end row"),
        (both_ends("ZZZZZZ FFOOFF FFZZFF ..FF.."), "row 3 has a Z"),
        (both_ends("ZZZZZZ FFOOFF FF..FF ......"), "row 4 square 3 is a part of the centre circle"),
        (both_ends("ZZZZZZ FFOO.. FF.... ..FF.."), "the top right quarter needs one face-off circle"),
        (both_ends("ZZZZZZ FFOOFF FFF.FF ..FF.."), "the top left quarter needs one face-off circle"),
        (both_ends("ZZZZZZ FFO.FF FF..FF ..FF.."), "each end needs two outlets"),
        (both_ends("ZZZZZZ FFO.FF FFO.FF ..FF.."), "each end needs two outlets"),
        (
            ["ZZZZZZ", "FFOOFF", "FF..FF", "B.FF..", "B.FF..", "FF..FF", "FFOOFF", "ZZZZZZ"],
            'it differs by end: row 4 square 1 is "B", and its twin at the other end, row 5 square 6, is "."',
        ),
    ],
)
def test_a_fault_in_the_rink(rows, fault):
    (found,) = faults("icebreaker", with_rink(*rows))
    assert found.startswith(f"rink: {fault}")


@pytest.mark.parametrize("game", GAMES)
def test_an_edition_with_no_sections_is_told_of_each(game):
    sections = {"duel": ["items", "cards", "rounds"], "icebreaker": ["rink", "clubs", "cards"]}[game]
    found = faults(game, f'format = 1\ngame = "{game}"')
    assert [fault.split(". ")[0] for fault in found] == [f"{section}: it is missing" for section in sections]


def test_no_copies_takes_a_card_out_of_the_deck():
    edition = read("duel", source("duel", ("copies = 6", "copies = 8"), ("copies = 2", "copies = 0")))
    assert (len(edition.deck), "swipe-eagle" in edition.cards) == (32, False)
