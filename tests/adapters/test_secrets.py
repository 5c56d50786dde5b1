"""The twin test on every format: games that differ only in what a seat may not know must look the same to it."""

import random
from contextlib import suppress

import pytest

from rinkside import games
from tests.adapters.driving import TABLES, Spiel, Zoo, allowed, play, script

DRIVERS = pytest.mark.parametrize("driver", [Zoo, Spiel])
DEAL = ["2C", "9H", "9S", "JD", "AS", "3C", "4D", "7H", "10S", "KC"]


def views_through(table, tape, moves):
    """For each point of the game, every seat's view."""
    name, options = TABLES[table]
    game = games.start(name, options, None, bytes(32), tuple(tape))
    seen = [[game.view(seat) for seat in game.seats]]
    for move in moves:
        game.play(*move)
        seen.append([game.view(seat) for seat in game.seats])
    return seen


def twins(table, seed):
    """Two seats, some moves, and two tapes for them that only the second seat can tell apart."""
    rng = random.Random(seed)
    tape, moves = script(table, seed, most=(3, 25, 60)[seed % 3])
    real = views_through(table, tape, moves)
    for _ in range(500):
        other = tape.copy()
        other[rng.randrange(max(0, len(tape) - 8), len(tape))] = rng.choice(real[0][0].edition.deck).id
        try:
            seen = views_through(table, other, moves)
        except ValueError:
            continue
        blind = [
            seat for seat in range(len(real[0])) if all(a[seat] == b[seat] for a, b in zip(real, seen, strict=True))
        ]
        holders = [view.seat for view in real[-1] if view.hand != seen[-1][view.seat].hand]
        if blind and holders:
            return rng.choice(blind), holders[0], moves, (tape, other)
    raise AssertionError("no twin was found")


@DRIVERS
@pytest.mark.parametrize("table", TABLES)
def test_nothing_shows_the_cards_of_another_hand(table, driver):
    for seed in range(3):
        seat, holder, moves, tapes = twins(table, seed)
        one, other = pair = [driver(table, tape) for tape in tapes]
        for _, action in moves:
            for numbers in zip(one.numbers(action), other.numbers(action), strict=True):
                assert one.shown(seat) == other.shown(seat)
                for twin, number in zip(pair, numbers, strict=True):
                    twin.step(number)
        assert one.shown(seat) == other.shown(seat)
        assert one.shown(holder) != other.shown(holder)


@DRIVERS
def test_nothing_shows_whether_a_single_card_or_a_pair_lies_face_down(driver):
    single, pair = (play(driver("icebreaker", DEAL), lead) for lead in ("lead 2C", "lead 9S 9H"))
    assert single.shown(1) == pair.shown(1)
    assert single.shown(0) != pair.shown(0)


@DRIVERS
def test_nothing_shows_the_steps_of_a_play_until_it_is_made(driver):
    tape, _ = script("duel-1v1", seed=1, most=1)
    twin = play(driver("duel-1v1", tape), "draw")
    seat = int(tape[0])
    before = twin.shown(1 - seat), twin.shown(seat)
    card = next(card for card in tape[2 + 4 * seat :] if "-usa-" in card and not card.startswith("swipe"))
    twin.step(twin.numbers(f"lay {card} {seat}:0,0")[0])
    assert twin.shown(1 - seat) == before[0]
    assert twin.shown(seat) != before[1]


def test_an_agent_that_owes_a_lead_has_an_empty_mask_until_it_is_selected():
    env = Zoo("icebreaker", DEAL).env
    assert env.view("player_1").legal_actions
    assert allowed(env.observe("player_1")) == []


def test_a_player_recalls_a_lead_that_a_timeout_gave_back():
    single, pair = (
        play(Spiel("icebreaker", DEAL), lead, "timeout", "pass").state for lead in ("lead 2C", "lead 9S 9H")
    )
    assert single.observation_string(0) == pair.observation_string(0)
    assert single.information_state_string(0) != pair.information_state_string(0)
    assert single.information_state_string(1) == pair.information_state_string(1)


def twins_of_an_earlier_round():
    """Moves up to the second round, and two tapes that gave seat 0 another card, never played, in the first."""
    for seed in range(100):
        tape, moves = script("duel-1v1", seed, most=80)
        real = views_through("duel-1v1", tape, moves)
        end = next((n for n, views in enumerate(real) if views[0].round == 2), None)
        for index in range(2, 45) if end else ():
            other = [*tape[:index], "penalty-canada", *tape[index + 1 :]]
            with suppress(ValueError):
                seen = views_through("duel-1v1", other, moves[:end])
                if seen[end] == real[end] and seen[end - 1][0] != real[end - 1][0]:
                    return moves[:end], tape, other
    raise AssertionError("no twin was found")


def test_a_player_recalls_a_card_that_it_held_in_an_earlier_round():
    moves, tape, other = twins_of_an_earlier_round()
    one, twin = (play(Spiel("duel-1v1", cards), *(action for _, action in moves)).state for cards in (tape, other))
    assert one.observation_string(0) == twin.observation_string(0)
    assert one.information_state_string(0) != twin.information_state_string(0)
    assert one.information_state_string(1) == twin.information_state_string(1)


@pytest.mark.parametrize("table", ["duel-3v2", "icebreaker"])
def test_an_information_state_only_grows_and_differs_for_every_choice(table):
    tape, moves = script(table, seed=3, most=80)
    spiel = Spiel(table, tape)
    for seat, action in moves:
        before = spiel.state.information_state_string(seat)
        for number in spiel.numbers(action):
            children = [spiel.state.child(each).information_state_string(seat) for each in spiel.state.legal_actions()]
            assert len({spiel.state.information_state_string(seat), *children}) == len(children) + 1
            spiel.step(number)
        assert spiel.state.information_state_string(seat).startswith(before + "\n")


@pytest.mark.parametrize("table", TABLES)
def test_a_resampled_state_holds_nothing_of_the_real_secrets(table):
    for seed in range(3):
        seat, _, moves, tapes = twins(table, seed)
        real = [play(Spiel(table, tape), *(action for _, action in moves)).state for tape in tapes]
        one, other = (state.resample_from_infostate(seat, lambda: 0.5) for state in real)
        assert str(real[0]) != str(real[1])
        assert (str(one), one.history()) == (str(other), other.history())
        for player in range(one.num_players()):
            assert one.information_state_string(player) == other.information_state_string(player)
