"""How far to trust each source of futures: a straight course, the routes, and a bot's own model.

One forecast at a time is kept until its wave breaks. Each source's odds then move towards the share
of the likelihood that it gave to what happened.
"""

import math
from typing import Annotated

from aimy.aim.pipeline.predictor import Futures, add_future, feet_of
from aimy.aim.pipeline.sighting import RADIUS
from aimy.bots.hindsight.trail import Trail
from aimy.bots.hindsight.wave import Wave, roll, to_frame
from aimy.kernel.jit import kernel
from aimy.kernel.records import Bounds, Learned
from aimy.kernel.vec import between, within

RATE = 0.15
FIRST_STRAIGHT, FIRST_ROUTES = -2.5, -0.5
LEAST_LOGIT, MOST_LOGIT = -4.0, 4.0
"""Within these, any source can still win trust back."""
NEAR_MISS = 0.06
"""A future counts as right within this share of the enemy's reach, and a body's radius."""
Logit = Annotated[Learned[float], Bounds(LEAST_LOGIT, MOST_LOGIT)]


class Trust:
    straight: Logit
    """The logarithm of its odds against the model."""
    routes: Logit
    """The same for each unit of a route's nearness."""
    first_of_model: int
    """The futures that are being judged: the straight one, the routes' and then the model's."""
    judged: Futures
    wave: Wave


@kernel
def mix(trust: Trust, futures: Futures, first_of_model: int) -> None:
    """Weigh futures that are in that order. The model's own weights sum to 1."""
    total, routes = 0.0, math.exp(trust.routes)
    futures.weight[0] = math.exp(trust.straight)
    for i in range(futures.count):
        if 0 < i < first_of_model:
            futures.weight[i] *= routes
        total += futures.weight[i]
    for i in range(futures.count):
        futures.weight[i] /= total


@kernel
def keep_to_judge(trust: Trust, futures: Futures, first_of_model: int) -> None:
    """The caller starts the wave."""
    trust.first_of_model, trust.judged.count = first_of_model, 0
    for i in range(futures.count):
        away, across = futures.away[i], futures.across[i]
        add_future(trust.judged, feet_of(futures, i), 0.0, futures.weight[i], away, across)


@kernel
def judge(trust: Trust, trail: Trail) -> None:
    """Let one turn pass."""
    wave, judged = trust.wave, trust.judged
    if not (wave.rolling and roll(wave, trail)):
        return
    slack = (RADIUS + NEAR_MISS * wave.reach) ** 2
    straight = by_routes = weight_of_routes = 0.0
    total = 1e-30
    for i in range(judged.count):
        miss = to_frame(wave, between(feet_of(judged, i), wave.end), 1.0)
        away, across = judged.away[i] ** 2 + slack, judged.across[i] ** 2 + slack
        # Student's t with 4 degrees of freedom, so that one surprise does not decide.
        tail = 1.0 + 0.25 * (miss.x * miss.x / away + miss.y * miss.y / across)
        likelihood = judged.weight[i] / (math.sqrt(away * across) * tail * tail * tail)
        total += likelihood
        if i == 0:
            straight = likelihood
        elif i < trust.first_of_model:
            by_routes += likelihood
            weight_of_routes += judged.weight[i]
    # ∂log(likelihood)/∂logit = its share of the likelihood − its weight
    straight = trust.straight + RATE * (straight / total - judged.weight[0])
    routes = trust.routes + RATE * (by_routes / total - weight_of_routes)
    trust.straight = within(straight, LEAST_LOGIT, MOST_LOGIT)
    trust.routes = within(routes, LEAST_LOGIT, MOST_LOGIT)
