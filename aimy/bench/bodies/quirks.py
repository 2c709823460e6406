"""Bodies of other kinds: each adds to the lecture's lag a quirk that no rule's model has."""

import math
from typing import Annotated

from aimy.aim.body import Body, put_to_rest, turn
from aimy.bench.settings import Quirk
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats
from aimy.kernel.rng import Rng, below, normal
from aimy.kernel.vec import clamp

USUAL_DELAYS = {Quirk.JITTER: 2, Quirk.MEDIAN: 1, Quirk.SLACK_CABLE: 1}
"""What a Smith predictor is told of each."""


class QuirkyBody:
    body: Body
    quirk: Quirk
    rng: Rng
    turns: int
    requests: Annotated[Floats, 4]
    """The latest comes first."""
    held: float
    """What the quirk carries from one turn to the next."""
    last_turn: float


@kernel
def rest_quirky(quirky: QuirkyBody) -> None:
    put_to_rest(quirky.body)
    quirky.held = quirky.last_turn = 0.0
    for i in range(len(quirky.requests)):
        quirky.requests[i] = 0.0


@kernel
def turn_quirky(quirky: QuirkyBody, request: float) -> float:
    if quirky.quirk == Quirk.NONE:
        return turn(quirky.body, request)
    for i in range(len(quirky.requests) - 1, 0, -1):
        quirky.requests[i] = quirky.requests[i - 1]
    quirky.requests[0], quirky.turns = request, quirky.turns + 1
    quirky.last_turn = _after_lag(quirky, turn(quirky.body, _before_lag(quirky, request)))
    return quirky.last_turn


@kernel
def _before_lag(quirky: QuirkyBody, request: float) -> float:
    quirk = quirky.quirk
    if quirk == Quirk.JITTER:  # The request of 1 to 3 turns ago.
        return float(quirky.requests[1 + below(quirky.rng, 3)])
    if quirk == Quirk.EIGHT_SPEEDS:  # Each way, from 0.7° to 90° a turn by doubling.
        step = min(round(math.log2(abs(request) / 90.0 + 1e-9)), 0)
        return math.copysign(90.0 * 2.0**step, request) if step > -8 else 0.0
    if quirk == Quirk.LOPSIDED:
        return request * (1.25 if request > 0.0 else 0.75)
    if quirk == Quirk.LOST_PACKETS:  # One in ten, and the request before stands in for it.
        return float(quirky.requests[1 if below(quirky.rng, 10) == 0 else 0])
    if quirk == Quirk.HALF_RATE:  # A server that takes two requests at a time.
        return float(quirky.requests[0] + quirky.requests[1]) if quirky.turns % 2 else 0.0
    if quirk == Quirk.RAMP_UP:  # A stick that is held over gains up to 60%.
        quirky.held = min(quirky.held + 0.2, 0.6) if abs(request) > 20.0 else 0.0
        return request * (1.0 + quirky.held)
    if quirk == Quirk.ZOOMING:  # The gain drifts by a quarter each way, every 20 s.
        return request * (1.0 + 0.25 * math.sin(math.tau * quirky.turns / 400))
    if quirk == Quirk.MEDIAN:  # Of the last three requests.
        older, oldest = quirky.requests[1], quirky.requests[2]
        return float(min(max(request, min(older, oldest)), max(older, oldest)))
    if quirk == Quirk.LEAST_SPEED:  # Any request above 0.3° is made at least 1.5°.
        return math.copysign(max(abs(request), 1.5), request) if abs(request) > 0.3 else 0.0
    if quirk == Quirk.SLACK_CABLE:  # A turn late, and with 2° of play before the lag.
        wanted = quirky.held + float(quirky.requests[1])
        quirky.held = clamp(wanted, 1.0)
        return wanted - quirky.held
    return request


@kernel
def _after_lag(quirky: QuirkyBody, lagged: float) -> float:
    quirk, body, last = quirky.quirk, quirky.body, quirky.last_turn
    if quirk == Quirk.BACKLASH:  # Gears with 1.5° of play.
        wanted = quirky.held + lagged
        quirky.held = clamp(wanted, 0.75)
        return wanted - quirky.held
    if quirk == Quirk.LATE_CURVE:  # Pointer acceleration, after the smoothing.
        return lagged * math.pow(abs(lagged) / 20.0, 0.3)
    if quirk == Quirk.DRY_FRICTION:
        body.last_turn = lagged - clamp(lagged, 0.6)
        return body.last_turn
    if quirk == Quirk.SHAKY:  # The view trembles by 0.2° about where it should be.
        before, quirky.held = quirky.held, 0.2 * normal(quirky.rng)
        return lagged + quirky.held - before
    if quirk == Quirk.HARD_BRAKES:  # It sheds speed half as fast again as it gains it.
        body.last_turn = lagged + (0.5 * (lagged - last) if (lagged - last) * last < 0.0 else 0.0)
        return body.last_turn
    if quirk == Quirk.GEARED:  # A top speed, and then a second lag.
        return last + 0.6 * (clamp(lagged, 25.0) - last)
    if quirk == Quirk.BOUNCY:  # The view hangs on an underdamped spring.
        speed = last + 0.5 * (quirky.held + lagged) - 0.6 * last
        quirky.held += lagged - speed
        return speed
    if quirk == Quirk.FOLLOWER:  # It chases the sum of the turns, at up to 400° a second.
        speed = clamp(quirky.held + lagged, 20.0)
        quirky.held += lagged - speed
        return speed
    if quirk == Quirk.AIR_DRAG:
        body.last_turn = lagged / (1.0 + abs(lagged) / 100.0)
        return body.last_turn
    if quirk == Quirk.ADAPTIVE_FILTER:  # It smooths slow turns more than quick ones.
        return last + min(0.4 + abs(lagged) / 30.0, 1.0) * (lagged - last)
    if quirk == Quirk.SWAY:  # As from breathing: 1° each way, every 3 s.
        return lagged + math.tau / 60 * math.cos(math.tau * quirky.turns / 60)
    return lagged
