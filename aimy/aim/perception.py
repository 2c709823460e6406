"""How skill limits what a bot sees: it notices an enemy late, and not quite where it is."""

import math

from aimy.kernel.jit import kernel
from aimy.kernel.rng import Rng, normal
from aimy.kernel.vec import Vec, dot, length
from aimy.settings.clock import TURN_S
from aimy.settings.skill import Skill

DRIFT_MEMORY = math.exp(-TURN_S / 0.8)
"""The error drifts, forgetting itself in about 0.8 s, so that aim wanders and does not twitch."""
GLIMPSE_S = 0.5
"""An enemy hidden for less than this need not be noticed afresh."""


class Track:
    """What a bot has made of one enemy."""

    seen_s: float
    hidden_s: float
    drift_across: float
    """In standard deviations."""
    drift_up: float


@kernel
def notice(track: Track, skill: Skill, visible: bool, rng: Rng) -> bool:
    """Let one turn pass, and say whether the bot may act on this enemy."""
    if not visible:
        track.hidden_s += TURN_S
        if track.hidden_s > GLIMPSE_S:
            track.seen_s = 0.0
        return False
    noticed = track.seen_s >= skill.notice_s - 1e-9
    track.seen_s, track.hidden_s = track.seen_s + TURN_S, 0.0
    if noticed and skill.perception_error > 0.0:
        # An Ornstein–Uhlenbeck process: d ← m·d + √(1 − m²)·N(0, 1)
        first_look = track.seen_s < skill.notice_s + 2.0 * TURN_S - 1e-9
        memory = 0.0 if first_look else DRIFT_MEMORY
        fresh = math.sqrt(1.0 - memory**2)
        track.drift_across = memory * track.drift_across + fresh * normal(rng)
        track.drift_up = memory * track.drift_up + fresh * normal(rng)
    return noticed


@kernel
def may_fire(track: Track, skill: Skill) -> bool:
    return track.seen_s - TURN_S >= skill.notice_s + skill.fire_delay_s - 1e-9


@kernel
def misplacement(track: Track, skill: Skill, offset: Vec, velocity: Vec) -> Vec:
    """How far from the truth an enemy seems to be, given its motion relative to the eye."""
    distance = length(offset) + 1e-9
    sideways = math.sqrt(
        max(0.0, dot(velocity, velocity) - (dot(velocity, offset) / distance) ** 2)
    )
    # σ = error·(0.75 + 0.25·range / 20 m)·(1 + angular speed / 120°/s), and half that in height
    growth = (0.75 + distance / 80.0) * (1.0 + math.degrees(sideways / distance) / 120.0)
    sigma = math.radians(skill.perception_error) * growth
    across = sigma * track.drift_across
    return Vec(-across * offset.y, across * offset.x, 0.5 * sigma * track.drift_up * distance)
