"""From one lead to the next: stoppages, refills, periods, overtime and the shootout (I18 to I27)."""

from rinkside.icebreaker import events
from rinkside.icebreaker.rink import Square
from rinkside.icebreaker.state import OVERTIME_PILE, IceBreakerState

SHOOTOUT_ROUNDS = 3
MOST_SHOOTOUT_ROUNDS = 20


def begin_period(state: IceBreakerState) -> None:
    state.period += 1
    state.deal()
    if state.period > state.options.periods:
        state.stage, state.pile_size = "overtime", OVERTIME_PILE
    state.tell(events.PeriodBegan(state.period, state.stage == "overtime"))
    face_off(state, state.edition.rink.centre)


def stop_play(state: IceBreakerState, circle: Square) -> None:
    state.circle = circle
    state.puck = state.possession = state.shooter = None


def face_off(state: IceBreakerState, circle: Square, first: int | None = None, offender: int | None = None) -> None:
    """A stoppage. Of the short-handed, only the `offender` who has just been penalized gets a refill."""
    stop_play(state, circle)
    state.fresh_face_off = True
    if not state.final_stretch:
        for seat in state.refill_order() if first is None else (first, 1 - first):
            if seat == offender or not state.short_handed[seat]:
                state.fill(seat, "stoppage")
    if not state.out_of_time():
        state.tell(events.FaceOff(circle, circle == state.edition.rink.centre))
    lead_due(state)


def lead_due(state: IceBreakerState) -> None:
    hands = state.hands
    if not state.final_stretch and not (hands[0] and hands[1]):
        for seat in state.refill_order():
            if not hands[seat]:
                state.fill(seat, "line_change")
    if state.final_stretch and not state.last_cards:
        for seat in state.refill_order():
            state.fill(seat, "final_refill")
        state.last_cards = True
    if state.out_of_time():
        _end_period(state)
        return
    if state.shooter is not None:
        state.tell(events.Shot(state.shooter))
    state.phase = "lead"
    state.to_act = (1,) if not hands[0] else (0,) if not hands[1] else (0, 1)


def _end_period(state: IceBreakerState) -> None:
    options, overtime = state.options, state.stage == "overtime"
    state.shooter = None
    state.tell(events.PeriodEnded(state.period, overtime, state.score))
    if overtime:
        state.stage = "shootout"
        _next_shot(state)
    elif state.period < options.periods or (options.overtime and state.score[0] == state.score[1]):
        begin_period(state)
    else:
        state.finish("regulation")


def after_shootout_shot(state: IceBreakerState, scored: bool) -> None:
    state.shootout += (scored,)
    shots = state.shootout[1::2], state.shootout[::2]  # Away shoots first.
    rounds = max(SHOOTOUT_ROUNDS, len(shots[1]))
    for seat in (0, 1):
        others = shots[1 - seat]
        if sum(shots[seat]) > sum(others) + rounds - len(others):
            state.add_goal(seat)
            state.finish("shootout")
            return
    if len(shots[0]) == MOST_SHOOTOUT_ROUNDS:
        state.finish("shootout")
    else:
        _next_shot(state)


def _next_shot(state: IceBreakerState) -> None:
    rounds_done, second_shot = divmod(len(state.shootout), 2)
    if not second_shot:
        state.deal()
        state.tell(events.ShootoutRound(rounds_done + 1))
    rink = state.edition.rink
    state.shooter = state.possession = shooter = 1 - second_shot
    state.puck, state.circle = rink.breakaway(rink.start(rink.centre, shooter, "left"), shooter)[-1], None
    state.fresh_face_off = False
    lead_due(state)
