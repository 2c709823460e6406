"""One step of many episodes: actions become Commands, a turn passes, and senses become numbers."""

import math

import numpy as np
from numpy.typing import NDArray

from aimy.arena.fighter import FULL_HEALTH, Fighter
from aimy.arena.observation import HALF_CIRCLE, Act, Seen, fill_observation
from aimy.arena.senses import sense
from aimy.arena.world import place
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import Floats, Singles
from aimy.kernel.rng import below, either_sign, uniform
from aimy.kernel.vec import Vec, clamp, direction
from aimy.match.drill import TARGET_SPEEDS
from aimy.match.match import MatchState, advance_all
from aimy.settings.clock import TICKS_A_TURN

PATIENCE_TURNS = 30
AGENT, ENEMY = variable(0), variable(1)
TURN_TICKS, SPEED_COUNT = variable(TICKS_A_TURN), variable(len(TARGET_SPEEDS))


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
        if math.isnan(abs(action[0]) + abs(action[1]) + abs(action[2])):
            return False
    for index in range(len(matches)):
        match, episode = matches[index], episodes[index]
        command, score = match.seats[AGENT].command, match.world.fighters[AGENT].score
        if episode.turns == episode.most_turns:
            _begin(match, episode)
        else:
            command.yaw = HALF_CIRCLE * clamp(actions[index, Act.YAW.value], 1.0)
            command.pitch = HALF_CIRCLE * clamp(actions[index, Act.PITCH.value], 1.0)
            command.fire, before = actions[index, Act.TRIGGER.value] > 0.0, score.damage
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
    fill_observation(senses, enemy, seen)
    miss = math.sqrt(seen[Seen.YAW_ERROR.value] ** 2 + seen[Seen.PITCH_ERROR.value] ** 2)
    return miss if enemy.visible else 1.0
