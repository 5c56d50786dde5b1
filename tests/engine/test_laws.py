"""What holds in both games, at any table and at any point."""

import copy
import json
import pickle
import random
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rinkside
from rinkside.core.chance import Chance, key_for
from tests.engine.playing import TABLES, all_cards, finished, positions, some_position, step, twin, views
from tests.icebreaker.position import position as icebreaker_position

every_table = pytest.mark.parametrize("table", TABLES)
seeds = st.integers(0, 2**32)


def anywhere(test):
    quick = settings(max_examples=12, derandomize=True, deadline=None, database=None)
    return every_table(quick(given(seed=seeds, share=st.floats(0, 1))(test)))


def near_misses(game, rng):
    """Texts that are legal for somebody soon, or would be with one word changed."""
    texts, later = [], game.copy()
    for _ in range(12):
        if later.to_act:
            texts += [str(action) for seat in later.to_act for action in later.legal_actions(seat)][:8]
            step(later, rng)
    words = [word for text in texts for word in text.split()] + ["0:9,9", "9:0,0", "timeout", "resign", "é"]
    for text in texts[:]:
        changed = text.split()
        changed[rng.randrange(len(changed))] = rng.choice(words)
        texts.append(" ".join(changed))
    return [*texts, "", "resign", "lead", "lay", "discard nothing"]


def answer(game, seat, text):
    try:
        game.copy().play(seat, text)
    except rinkside.IllegalAction as refusal:
        return str(refusal), refusal.kind, refusal.fields
    return None


@anywhere
def test_every_listed_action_plays_and_so_does_its_text(table, seed, share):
    game = some_position(table, seed, share)
    for seat in game.seats:
        actions = game.legal_actions(seat)
        assert bool(actions) == (seat in game.to_act)
        assert len(set(actions)) == len(set(map(str, actions))) == len(actions)
        for action in actions:
            by_value, by_text = game.copy(), game.copy()
            by_value.play(seat, action)
            by_text.play(seat, f" {action} ".swapcase())
            assert views(by_value) == views(by_text)
            assert str(action).split()[0] == action.kind == json.loads(json.dumps(action.to_dict()))["kind"]


@anywhere
def test_any_other_action_is_refused_with_a_sentence_and_changes_nothing(table, seed, share):
    game = some_position(table, seed, share)
    before = game.record(), views(game)
    for seat in {*game.to_act, 0, -1, 99}:
        listed = {frozenset(str(action).split()) for action in game.legal_actions(seat)}
        for text in near_misses(game, random.Random(seed)):
            if frozenset(text.split()) not in listed:
                with pytest.raises(rinkside.IllegalAction, match=r"\w+ \w+.*\.$") as refusal:
                    game.play(seat, text)
                json.dumps(refusal.value.fields)
    assert (game.record(), views(game)) == before


@every_table
def test_no_card_is_lost_or_doubled_and_every_game_ends(table):
    for seed in range(12):
        for game in positions(table, seed):
            assert all_cards(game) == Counter(game._state.edition.deck)
            assert (game.outcome is None) == bool(game.to_act)
        assert game.view(None).events[-1].kind == "game_over"


@anywhere
def test_a_copy_is_independent_and_has_the_same_future(table, seed, share):
    game = some_position(table, seed, share)
    before = views(game)
    copies = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    endings = {finished(other, seed).record() for other in copies}
    assert views(game) == before
    assert endings == {finished(game, seed).record()}


@anywhere
def test_a_loaded_record_is_the_same_game_with_the_same_future(table, seed, share):
    game = some_position(table, seed, share)
    loaded = rinkside.load(game.record())
    assert views(loaded) == views(game)
    assert finished(loaded, seed).record() == finished(game, seed).record()


@anywhere
def test_a_view_is_a_snapshot_that_pickles_and_is_ready_for_json(table, seed, share):
    game = some_position(table, seed, share)
    view = game.view(0)
    frozen, fields = pickle.dumps(view), view.to_dict()
    finished(game, seed)
    assert pickle.loads(frozen) == view
    assert json.loads(json.dumps(view.to_dict())) == fields
    assert not {"edition", "events", "history"} & set(fields)
    for event in game.view(0).events:
        assert json.loads(json.dumps(event.to_dict())) == event.to_dict()
        assert str(event).endswith((".", "!", "?"))


@anywhere
def test_twins_that_differ_in_secrets_look_the_same(table, seed, share):
    game, rng = some_position(table, seed, share), random.Random(seed)
    for seat in {None, 0, *game.to_act}:
        other = twin(game, seat, rng)
        assert pickle.dumps(other.view(seat)) == pickle.dumps(game.view(seat))
        assert other.to_act == game.to_act
        if seat is not None:
            assert other.legal_actions(seat) == game.legal_actions(seat)
            assert all(answer(other, seat, text) == answer(game, seat, text) for text in near_misses(game, rng))


def test_a_face_down_pair_looks_like_a_face_down_single_card():
    single, pair = (icebreaker_position("9C 9D 8C", "KC 8D") for _ in range(2))
    single.play(0, "lead 8C")
    pair.play(0, "lead 9C 9D")
    assert single.view(0) != pair.view(0)
    assert all(pickle.dumps(single.view(seat)) == pickle.dumps(pair.view(seat)) for seat in (1, None))


@anywhere
def test_a_sample_looks_the_same_from_its_seat_and_plays_to_the_end(table, seed, share):
    game, rng = some_position(table, seed, share), random.Random(seed)
    for seat in (None, game.seats[-1]):
        view = game.view(seat)
        sample = view.sample(rng)
        assert sample.view(seat) == view
        assert all_cards(sample) == all_cards(game)
        assert finished(sample, seed).outcome
        with pytest.raises(ValueError, match="no record"):
            sample.record()


@every_table
def test_samples_vary_in_every_phase(table):
    rng, varied, phases = random.Random(1), set(), set()
    for seed in range(8):
        for game in positions(table, seed):
            view, last = game.view(0), game.seats[-1]
            if view.phase not in varied and view.hand_sizes[last] and view.pile_size:
                phases.add(view.phase)
                if len({view.sample(rng).view(last).hand for _ in range(4)}) > 1:
                    varied.add(view.phase)
    assert varied == phases


def samples_where(table, condition):
    """Views from seat 0 that meet the condition, each with the state of a sample."""
    views = (game.view(0) for seed in range(40) for game in positions(table, seed))
    found = list(islice(filter(condition, views), 200))
    assert len(found) == 200
    return [(view, view.sample(random.Random(n))._state) for n, view in enumerate(found)]


@pytest.mark.parametrize("table", ["duel-1v7", "icebreaker"])
def test_a_samples_reshuffled_pile_holds_only_cards_that_were_shuffled_into_it(table):
    for view, state in samples_where(table, lambda view: view.reshuffled):
        assert Counter(state.pile) <= Counter(view.reshuffled)


def test_in_a_sample_a_discard_that_was_taken_is_in_that_hand_until_its_face_is_played():
    for view, state in samples_where("duel-1v1", lambda view: view.taken[1]):
        held = Counter()
        for event in view.events:
            if event.kind == "round_began":
                held.clear()
            elif event.kind == "took" and event.seat == 1:
                held[event.card] += 1
            elif event.kind in ("laid", "discarded") and event.seat == 1:
                held -= Counter([event.card])
        assert held == Counter(view.taken[1]) <= Counter(state.hands[1])


def test_a_sample_makes_up_the_opponents_face_down_lead():
    game = icebreaker_position("9C 9D 8C", "KC 8D")
    game.play(0, "lead 9C 9D")
    rng = random.Random(1)
    assert len({game.view(1).sample(rng).view(0).face_down for _ in range(20)}) > 10


def test_the_order_of_two_simultaneous_leads_changes_nothing():
    rng, compared = random.Random(1), 0
    for game in positions("icebreaker", 1):
        if len(game.to_act) == 2:
            leads = [(seat, rng.choice([a for a in game.legal_actions(seat) if a.kind == "lead"])) for seat in (0, 1)]
            one, other = game.copy(), game.copy()
            for first, second in zip(leads, leads[::-1], strict=True):
                one.play(*first)
                other.play(*second)
            assert views(one) == views(other)
            compared += 1
    assert compared > 10


@pytest.mark.parametrize("across", ["one game's picks", "many games' first picks"])
def test_every_card_of_a_pile_is_as_likely_as_any_other(across):
    pile, each, chance = tuple(range(54)), 400, Chance(key_for(1))
    sources = (chance if across.startswith("one") else Chance(key_for(n)) for n in range(each * len(pile)))
    counts = Counter(source.pick(pile)[0] for source in sources)
    chi_squared = sum((counts[card] - each) ** 2 / each for card in pile)
    assert 26 < chi_squared < 91, "the 0.1% and 99.9% points for 53 degrees of freedom"
