"""One step of many episodes: actions become Commands, a turn passes, and senses become numbers."""

import math
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from aimy.aim.gaze import clamp, wrap
from aimy.arena.fighter import CHEST, EYE, FULL_HEALTH, Fighter
from aimy.arena.senses import Senses, sense
from aimy.arena.world import place
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import Floats, Singles
from aimy.kernel.rng import below, either_sign, uniform
from aimy.kernel.vec import Vec, bearing, between, direction, dot, get, length, raised
from aimy.match.drill import TARGET_SPEEDS
from aimy.match.match import MatchState, advance_all
from aimy.settings.clock import TICKS_A_TURN, TURN_S

HALF_CIRCLE = 180.0
"""The degrees that 1 stands for, in actions and in observations."""
FAR, FAST = 100.0, 50.0
PATIENCE_TURNS = 30
AGENT, ENEMY = variable(0), variable(1)
TURN_TICKS, SPEED_COUNT = variable(TICKS_A_TURN), variable(len(TARGET_SPEEDS))


class Act(IntEnum):
    YAW = 0
    PITCH = 1
    TRIGGER = 2


class Seen(IntEnum):
    YAW_ERROR = 0
    PITCH_ERROR = 1
    YAW_DRIFT = 2
    PITCH_DRIFT = 3
    YAW_TURN = 4
    PITCH_TURN = 5
    PITCH = 6
    RANGE = 7
    RECEDING = 8
    LOADED = 9
    VISIBLE = 10


class Episode:
    is_drill: bool
    most_turns: int
    shaping: float
    start: Fighter
    """The agent, and then its enemy, as each episode begins."""
    enemy_start: Fighter
    turns: int
    target_yaw: float
    target_turns: int
    reward: float


@kernel
def begin(matches: list[MatchState], episodes: list[Episode], seen: Singles) -> None:
    for index in range(len(matches)):
        _begin(matches[index], episodes[index])
        _observe(matches[index], seen[index])


@kernel
def step(
    matches: list[MatchState],
    episodes: list[Episode],
    actions: Floats,
    seen: Singles,
    over: NDArray[np.bool_],
) -> bool:
    """An episode that was over begins again. If an action is NaN, do nothing and say False."""
    for action in actions:
        if math.isnan(action[Act.YAW] + action[Act.PITCH] + action[Act.TRIGGER]):
            return False
    for index in range(len(matches)):
        match, episode = matches[index], episodes[index]
        command, score = match.seats[AGENT].command, match.world.fighters[AGENT].score
        if episode.turns == episode.most_turns:
            _begin(match, episode)
        else:
            command.yaw = HALF_CIRCLE * clamp(actions[index, Act.YAW], 1.0)
            command.pitch = HALF_CIRCLE * clamp(actions[index, Act.PITCH], 1.0)
            command.fire, before = actions[index, Act.TRIGGER] > 0.0, score.damage
            advance_all(matches[index : index + 1], TURN_TICKS)
            episode.reward = (score.damage - before) / FULL_HEALTH
            episode.turns += 1
            episode.target_turns += 1
            if episode.is_drill and (episode.reward > 0 or episode.target_turns == PATIENCE_TURNS):
                _show_target(match, episode)
        miss = _observe(match, seen[index])
        episode.reward -= episode.shaping * miss if episode.turns else 0.0
        over[index] = episode.turns == episode.most_turns
    return True


@kernel
def _begin(match: MatchState, episode: Episode) -> None:
    """Random streams run on, so that each episode differs from the last."""
    world = match.world
    world.fighters[AGENT], world.fighters[ENEMY] = episode.start, episode.enemy_start
    world.missile_count, episode.turns, episode.target_yaw, episode.reward = 0, 0, 0.0, 0.0
    if episode.is_drill:
        _show_target(match, episode)


@kernel
def _show_target(match: MatchState, episode: Episode) -> None:
    """Some way round from the last one, hanging still or crossing the view."""
    world, rng = match.world, match.world.rng
    episode.target_yaw += either_sign(rng) * uniform(rng, 10.0, 120.0)
    way, far = direction(episode.target_yaw, 0.0), uniform(rng, 12.0, 30.0)
    here, height = episode.start.position, uniform(rng, 0.0, 7.5)
    at = Vec(here.x + far * way.x, here.y + far * way.y, here.z + height)
    place(world.fighters[ENEMY], at, episode.target_yaw)
    match.seats[ENEMY].command.left = either_sign(rng) * TARGET_SPEEDS[below(rng, SPEED_COUNT)]
    episode.target_turns = 0


@kernel
def _observe(match: MatchState, seen: Singles) -> float:
    """Fill in an observation, and return how far the view is from the enemy."""
    me, senses = match.world.fighters[AGENT], match.seats[AGENT].senses
    sense(match.world, AGENT, senses)
    me.newborn, me.hurt = senses.newborn, senses.hurt  # A bot in the seat has yet to be told.
    enemy = senses.enemies[ENEMY]
    for place_of in range(len(seen)):
        seen[place_of] = 0.0
    seen[Seen.YAW_TURN] = clamp(senses.yaw.turn / HALF_CIRCLE, 1.0)
    seen[Seen.PITCH_TURN] = senses.pitch.turn / HALF_CIRCLE
    seen[Seen.PITCH] = senses.pitch.angle / HALF_CIRCLE
    seen[Seen.LOADED], seen[Seen.VISIBLE] = senses.reload_s == 0.0, enemy.visible
    if not enemy.visible:
        return 1.0
    offset = between(raised(senses.position, EYE), raised(enemy.position, CHEST))
    _describe(senses, offset, between(get(senses.velocity), get(enemy.velocity)), seen)
    return math.sqrt(seen[Seen.YAW_ERROR] ** 2 + seen[Seen.PITCH_ERROR] ** 2)


@kernel
def _describe(senses: Senses, offset: Vec, velocity: Vec, seen: Singles) -> None:
    yaw, pitch = bearing(offset)
    seen[Seen.YAW_ERROR] = wrap(yaw - senses.yaw.angle) / HALF_CIRCLE
    seen[Seen.PITCH_ERROR] = (pitch - senses.pitch.angle) / HALF_CIRCLE
    distance, level = length(offset) + 1e-9, math.sqrt(offset.x**2 + offset.y**2) + 1e-9
    receding = dot(offset, velocity) / distance
    # d yaw/dt = (x·vy − y·vx) / (x² + y²), and d pitch/dt = (vz − z·(dr/dt)/r) / √(x² + y²)
    across = (offset.x * velocity.y - offset.y * velocity.x) / level**2
    up = (velocity.z - offset.z * receding / distance) / level
    seen[Seen.YAW_DRIFT] = clamp(across * TURN_S / math.pi, 1.0)
    seen[Seen.PITCH_DRIFT] = clamp(up * TURN_S / math.pi, 1.0)
    seen[Seen.RANGE], seen[Seen.RECEDING] = min(distance / FAR, 1.0), clamp(receding / FAST, 1.0)
