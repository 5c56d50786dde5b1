"""A turn of Hockey Duel: what may be played, and what it does (D11 to D18)."""

from collections.abc import Mapping
from typing import Self, cast

from msgspec.structs import asdict

from rinkside.core.chance import Chance
from rinkside.core.options import check_options
from rinkside.core.piles import without
from rinkside.core.refusal import IllegalAction
from rinkside.core.values import Action
from rinkside.duel import actions, events, refusals
from rinkside.duel.actions import DRAW, TAKE, Discard, Draw, Lay, Penalty, Place, Swipe, Take
from rinkside.duel.area import START
from rinkside.duel.cards import Card, ItemCard, PenaltyCard, SwipeCard, in_order
from rinkside.duel.edition import DuelEdition
from rinkside.duel.state import DuelOptions, DuelState, seating
from rinkside.duel.view import DuelView


class Duel(DuelState):
    @classmethod
    def start(cls, edition: DuelEdition, options: Mapping[str, object], chance: Chance) -> Self:
        checked = check_options(DuelOptions, options)
        teams, players = seating(checked)
        first = chance.pick(teams[0] + teams[1])[0] if checked.first is None else checked.first
        round_card, round_cards = chance.pick(tuple(edition.rounds.values()))
        state = cls(
            edition=edition,
            options=checked,
            chance=chance,
            teams=teams,
            players=players,
            hands=[],
            areas=[],
            taken=[],
            next_players=[first if first in seats else seats[0] for seats in teams],
            round_card=round_card,
            round_cards=round_cards,
        )
        state.deal(state.team_of(first))
        return state

    def legal(self, seat: int) -> tuple[Action, ...]:
        if self.phase == "draw":
            if not self.can_take():
                return (DRAW,)
            return (DRAW, TAKE) if self.pile else (TAKE,)
        team = self.team_of(seat)
        cards = dict.fromkeys(self.hands[seat])
        plays: list[Action] = []
        must_build = False
        for card in cards:
            if isinstance(card, ItemCard):
                if not self.areas[seat]:
                    plays.append(Lay(card, Place(seat, *START)))
                    must_build = True
                for place in self._places(seat, team, card):
                    plays.append(Lay(card, place))
                    must_build = True
            elif isinstance(card, SwipeCard):
                plays += self._swipes(seat, team, card)
            elif card.against != team:
                plays.append(Penalty(card))
        any_discard = self.options.free_discard or not must_build  # D12
        for card in cards:
            if any_discard or (isinstance(card, PenaltyCard) and card.against == team):
                plays.append(Discard(card))
        return tuple(plays)

    def _places(self, seat: int, team: int, card: ItemCard) -> list[Place]:
        """Where `seat` may connect `card`: nowhere before its Start card (D13)."""
        if seat not in self.started:
            return []
        return [Place(mate, x, y) for mate in self.teams[team] for x, y in self.areas[mate].cells_for(card)]

    def _swipes(self, seat: int, team: int, swipe: SwipeCard) -> list[Swipe]:
        return [
            Swipe(swipe, Place(opponent, *cell), place)
            for opponent in self.teams[1 - team]
            for cell, card in self.areas[opponent].items()
            if card.shows(swipe.item)
            for place in self._places(seat, team, card)
        ]

    def apply(self, seat: int, action: Action) -> None:
        seat = self.to_act[0]  # The caller's may be a NumPy integer, which events must not carry.
        player = self.players[seat]
        match action:
            case Draw():
                self._pick_up(seat, self.draw())
                self.tell(events.Drew(seat, player))
            case Lay():
                self._play_from_hand(seat, action.card)
                self.tell(events.Laid(seat, player, action.card, action.place, not self.areas[action.place.seat]))
                if seat not in self.started:
                    self.started = tuple(sorted((*self.started, seat)))
                self._connect(action.card, action.place)
            case Discard():
                self._discard(seat, action.card)
                self.tell(events.Discarded(seat, player, action.card))
                self.end_turn(1 - self.team_of(seat))
            case Take():
                card, self.discards = cast(ItemCard, self.discards[-1]), self.discards[:-1]
                self._pick_up(seat, card)
                self.taken[seat] += (card,)
                self.tell(events.Took(seat, player, card))
            case Penalty():
                self._discard(seat, action.card)
                self.tell(events.Penalized(seat, player, action.card, skipped=self.rotate(action.card.against)))
                self.end_turn(self.team_of(seat))
            case Swipe(source=source):
                card = self.areas[source.seat][source.cell]
                self._discard(seat, action.card)
                self.areas[source.seat] = self.areas[source.seat].without_card(source.cell)
                self.tell(events.Swiped(seat, player, action.card, card, source, action.place))
                self._connect(card, action.place)

    def _pick_up(self, seat: int, card: Card) -> None:
        self.hands[seat] = in_order((*self.hands[seat], card))
        self.phase = "play"

    def _play_from_hand(self, seat: int, card: Card) -> None:
        self.hands[seat] = without(self.hands[seat], card)
        if isinstance(card, ItemCard) and card in self.taken[seat]:
            self.taken[seat] = without(self.taken[seat], card)

    def _discard(self, seat: int, card: Card) -> None:
        self._play_from_hand(seat, card)
        self.discards += (card,)

    def _connect(self, card: ItemCard, place: Place) -> None:
        team, cell = self.team_of(place.seat), place.cell
        area = self.areas[place.seat] = self.areas[place.seat].with_card(cell, card)
        for picture in area.pictures_at(cell, self.round_card.goals[team]):
            if not picture.missing:
                self.win_round(place.seat, picture)
                return
        self.end_turn(1 - team, built=True)

    def parse(self, text: str) -> Action:
        return actions.parse(text, self.edition)

    def explain(self, seat: int, action: Action) -> IllegalAction:
        return refusals.explain(self.view(seat, self.legal(seat)), action)

    def view(self, seat: int | None, legal_actions: tuple[Action, ...]) -> DuelView:
        return DuelView(
            game="duel",
            seat=seat,
            teams=self.teams,
            to_act=self.to_act,
            legal_actions=legal_actions,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            score=self.score,
            outcome=self.outcome,
            options=asdict(self.options),
            edition=self.edition,
            history=self.history,
            phase=self.phase,
            round=self.round,
            round_card=self.round_card,
            round_cards=self.round_cards,
            areas=tuple(self.areas),
            started=self.started,
            pile_size=len(self.pile),
            discards=self.discards,
            taken=tuple(self.taken),
            reshuffled=self.reshuffled,
            next_players=tuple(self.next_players),
            turns=self.turns,
            idle_turns=self.idle_turns,
            dead_rounds=self.dead_rounds,
        )
