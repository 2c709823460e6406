"""When to fire: once the damage to expect along the view is worth the reload, and skill allows.

A shot now beats a wait for the one that is being aimed for if it does more damage a second:

    ready / reload ≥ coming / (reload + wait)

So a lightning gun fires through near misses and a rail waits. A person also takes a worse shot the
longer that a good one fails to come, keeps the trigger down through small errors, and lets go of it
between bursts.
"""

import math

from aimy.aim.pipeline.ballistics import Launcher
from aimy.aim.pipeline.choice import Target
from aimy.aim.pipeline.perception import Track
from aimy.aim.pipeline.rays import Purpose
from aimy.aim.pipeline.shot import Holding, Shot, ask_path, damage_along, heed_path, weigh
from aimy.aim.pipeline.sighting import FAR
from aimy.kernel.jit import kernel
from aimy.kernel.rng import Rng, log_normal
from aimy.kernel.vec import Point, Vec, along, between, dot, get, length, put, scaled, unit
from aimy.settings.clock import TURN_S
from aimy.settings.skill import Skill

WAIT_S = 0.13
"""How long a better shot is reckoned to take in coming. It was tuned on recorded players."""
WAIT_GROWTH = 0.4
"""The longer that it has waited, the longer it expects to: by this share of the time."""
LONGEST_WAIT_S = 2.0
USUAL_RELOAD_S = 1.0
"""What is assumed of a weapon whose reload is not given."""
WIDEST_ERROR = 0.87
"""The cosine of an angle from its plan, 30°, at which nobody fires."""
MOST_LEEWAY = 10.0
SWERVE = 5.0
"""A plan that moves faster than its enemy by more metres a second, for each second of flight, has
changed and not moved."""
HELD_KEPT = math.exp(-TURN_S / 1.5)
"""After a shot, a person's readiness to go on firing fades in about 1.5 s."""
BURST_S = 0.5
RHYTHM_SPREAD = 0.5


class Trigger:
    holding: Holding
    was_loaded: bool
    waited_s: float
    """With a loaded weapon, since the last shot."""
    held: float
    """1 at a shot, fading to 0."""
    burst_s: float
    """How much of this burst is left to fire."""
    rest_s: float
    """How much is left of the rest that follows it."""
    leeway: float
    """By how many times it takes its error to be smaller than it is."""
    point: Point
    """What was being aimed for."""
    step: Point
    """How far that moves in a turn."""
    ready: Shot
    """The shot along the view."""


@kernel
def ready_trigger(trigger: Trigger, point: Vec, rng: Rng) -> None:
    """Begin on a new target, which would have been aimed for at this point a turn ago."""
    trigger.was_loaded, trigger.held, trigger.waited_s, trigger.rest_s = False, 0.0, 0.0, 0.0
    trigger.burst_s = BURST_S * log_normal(rng, RHYTHM_SPREAD)
    put(trigger.point, point)


@kernel
def keep_rhythm(trigger: Trigger, skill: Skill, is_loaded: bool, fluster: float, rng: Rng) -> None:
    """Let one turn pass. `fluster` is how much the target's motion adds to its seeming size."""
    if trigger.rest_s > 0.0:
        trigger.rest_s -= TURN_S
    elif trigger.was_loaded and trigger.holding == Holding.NOTHING:
        trigger.held, trigger.waited_s = 1.0, 0.0
        trigger.burst_s -= TURN_S
    elif trigger.was_loaded:
        trigger.waited_s = min(trigger.waited_s + TURN_S, LONGEST_WAIT_S)
    if trigger.burst_s < 0.0 and skill.rest_s > 0.0:
        trigger.burst_s = BURST_S * log_normal(rng, RHYTHM_SPREAD)
        trigger.rest_s = skill.rest_s * log_normal(rng, RHYTHM_SPREAD) - 0.5 * TURN_S
    trigger.was_loaded, impatience = is_loaded, skill.haste * trigger.waited_s
    leeway = skill.leeway * (1.0 + (math.pow(impatience, 6.0) if impatience > 0.0 else 0.0))
    leeway = max(leeway, trigger.held * skill.hold * (1.0 + fluster))
    trigger.held *= HELD_KEPT
    trigger.leeway = min(max(leeway, 1e-3), MOST_LEEWAY)


@kernel
def follow_point(trigger: Trigger, point: Vec, velocity: Vec, flight_s: float) -> None:
    """Note how the point that is aimed for moves, with an enemy of this velocity."""
    step = between(trigger.point, point)
    longest = (length(velocity) + SWERVE * flight_s) * TURN_S
    put(trigger.step, scaled(step, min(1.0, longest / (length(step) + 1e-9))))
    put(trigger.point, point)


@kernel
def pull_trigger(
    trigger: Trigger, skill: Skill, target: Target, launcher: Launcher, view: Vec, early: float
) -> None:
    """Judge a shot along the view, that leaves a share of a turn before the one that is aimed."""
    coming, ready, futures = target.options[target.chosen], trigger.ready, target.futures
    muzzle = along(coming.start, launcher.velocity, -early * TURN_S)
    # The futures are for the later shot, so the earlier one is moved on to meet them.
    start, planned = along(muzzle, trigger.step, early), get(coming.way)
    trigger.holding = coming.holding
    if not has_reacted(target.track, skill):
        trigger.holding = Holding.REACTING
    elif trigger.rest_s > 0.0:
        trigger.holding = Holding.RESTING
    elif coming.holding == Holding.NOTHING:
        share = 1.0 / trigger.leeway
        seen_start = along(coming.start, between(coming.start, start), share)
        seen_way = unit(along(planned, between(planned, view), share))
        damage = damage_along(coming, futures, launcher, seen_start, seen_way, coming.wall)
        hoped = coming.worth + coming.harm
        is_worth = damage >= hoped * least_share(launcher.reload_s, trigger.waited_s)
        if not is_worth or dot(view, planned) < WIDEST_ERROR or dot(seen_way, planned) < 0.0:
            trigger.holding = Holding.OFF_TARGET
    if trigger.holding != Holding.NOTHING:
        ready.seconds, ready.wall, ready.is_mate = 0.0, FAR, False
        return
    ready.seconds, ready.floor = coming.seconds, coming.floor
    put(ready.way, view)
    put(ready.start, muzzle)
    ask_path(target.rays, Purpose.VIEW, get(trigger.point), ready, launcher, launcher.splash)
    put(ready.start, start)
    _check(trigger, target, launcher)


@kernel
def heed_view(trigger: Trigger, target: Target, launcher: Launcher) -> None:
    """The rays along the view have been answered, which may hold the shot or free it."""
    heed_path(trigger.ready, target.rays, Purpose.VIEW, get(trigger.point))
    _check(trigger, target, launcher)


@kernel
def _check(trigger: Trigger, target: Target, launcher: Launcher) -> None:
    """A straight shot at a target in sight can only miss, which is no reason to hold back."""
    ready = trigger.ready
    trigger.holding = Holding.NOTHING
    if ready.is_mate or launcher.splash > 0.0 or launcher.gravity > 0.0:
        trigger.holding = weigh(ready, target.futures, launcher)


@kernel
def least_share(reload_s: float, waited_s: float) -> float:
    """Of the damage of the shot to come, that makes the one which is ready worth firing."""
    cost_s = reload_s if reload_s > 0.0 else USUAL_RELOAD_S
    return cost_s / (cost_s + WAIT_S + WAIT_GROWTH * waited_s)


@kernel
def has_reacted(track: Track, skill: Skill) -> bool:
    """Whether the enemy has been in sight for long enough to be fired at."""
    delay_s = (skill.notice_s + skill.fire_delay_s) * (1.0 + track.tardiness)
    return track.seen_s - TURN_S >= delay_s - 1e-9
