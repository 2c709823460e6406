"""What every shooter does each turn, whichever way it predicts its enemy.

perceive(...)                      skill hides and blurs the senses; the corrector learns
target = choose_target(...)
engage(..., target, point, ...)    or patrol(...) when there is nobody to shoot at
"""

import math
from typing import Annotated, Any

from aimy.aim.aimer import Aimer, on_target, plan_look, plan_shot, steer
from aimy.aim.gaze import Gaze, clamp, wrap
from aimy.aim.lesson import build_lesson, observe_turn
from aimy.aim.perception import Track, may_fire, misplacement, notice
from aimy.aim.practice import teach
from aimy.arena.fighter import EYE, RADIUS, Command
from aimy.arena.senses import Senses, Sighting
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS
from aimy.bots.ballistics import is_rash
from aimy.bots.bot import Bot, Think, new_gaze, new_traits
from aimy.bots.legs import Legs, roam
from aimy.kernel.jit import kernel
from aimy.kernel.records import fill
from aimy.kernel.rng import Rng, fork_rng
from aimy.kernel.vec import Point, Vec, along, between, direction, dot, get, length, put, raised
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

SLACK = 0.7 * RADIUS
PATROL_TURN = 12.0
"""The most that it turns in one decision while it has no enemy, in degrees."""


class Shooter:
    aimer: Aimer
    legs: Legs
    rng: Rng
    target: int
    """The seat that the plan is for."""
    aim_point: Point
    search_yaw: float
    search_until_s: float
    scan: float
    """How far it keeps turning while it stands with nobody in view: 0 if it sees all round."""
    tracks: Annotated[list[Track], MOST_FIGHTERS]


def build_shooter(shooter: Shooter, settings: BotSettings, rng: Rng) -> Gaze:
    """Set up a shooter's mind, and return the body that goes with it."""
    gaze = new_gaze(settings, rng)
    fill(shooter.aimer.skill, settings.resolved_skill())
    build_lesson(shooter.aimer.lesson, settings, rng)
    fork_rng(shooter.rng, rng)
    fork_rng(shooter.legs.rng, rng)
    shooter.legs.pace, shooter.legs.longest_s = 0.8 if settings.roam else 0.0, 2.5
    shooter.target, shooter.scan = NOBODY, PATROL_TURN if settings.sight < 360 else 0.0
    if settings.trained:
        teach(shooter.aimer.lesson, gaze, settings, rng)
    return gaze


def new_shooter(name: str, mind: Any, think: Think, settings: BotSettings, rng: Rng) -> Bot:
    """A bot round a mind that has a `shooter` field."""
    gaze = build_shooter(mind.shooter, settings, rng)
    return Bot(name, mind, think, gaze, new_traits(field_of_view=settings.sight))


@kernel
def perceive(shooter: Shooter, senses: Senses) -> None:
    """Learn from the last turn, and rewrite the senses as this bot's skill lets it have them."""
    observe_turn(shooter.aimer.lesson, senses.yaw, senses.pitch)
    skill = shooter.aimer.skill
    for seat in range(senses.fighter_count):
        enemy, track = senses.enemies[seat], shooter.tracks[seat]
        if senses.newborn:
            track.seen_s = 0.0
        enemy.visible = notice(track, skill, enemy.visible, shooter.rng)
        if enemy.visible and skill.perception_error > 0.0:
            offset = between(get(senses.position), get(enemy.position))
            motion = between(get(senses.velocity), get(enemy.velocity))
            error = misplacement(track, skill, offset, motion)
            put(enemy.position, along(get(enemy.position), error, 1.0))


@kernel
def choose_target(shooter: Shooter, senses: Senses) -> int:
    """The enemy that is nearest and least far round, with a liking for the present one."""
    ahead = direction(senses.yaw.angle, 0.0)
    best, lowest = NOBODY, math.inf
    for seat in range(senses.fighter_count):
        enemy = senses.enemies[seat]
        if enemy.visible:
            offset = between(get(senses.position), get(enemy.position))
            cost = (3.0 * length(offset) - 2.0 * dot(offset, ahead)) * (
                0.7 if seat == shooter.target else 1.0
            )
            if cost < lowest:
                best, lowest = seat, cost
    return best


@kernel
def next_eye(senses: Senses) -> Vec:
    """Where the next turn's shot will start."""
    return along(raised(senses.position, EYE), get(senses.velocity), TURN_S)


@kernel
def next_feet(enemy: Sighting) -> Vec:
    return along(get(enemy.position), get(enemy.velocity), TURN_S)


@kernel
def engage(
    shooter: Shooter, senses: Senses, stage: Stage, command: Command, target: int, point: Vec
) -> None:
    """Fire if the last plan has come true, and turn for a shot at the point on the next turn."""
    aimer = shooter.aimer
    command.fire = (
        target == shooter.target
        and on_target(aimer, senses.yaw, senses.pitch)
        and free_to_fire(shooter, senses, stage, target)
    )
    shooter.target = target
    put(shooter.aim_point, point)
    plan_shot(aimer, between(next_eye(senses), point), SLACK)
    shooter.search_yaw, shooter.search_until_s = aimer.planned_yaw, senses.time_s + 1.0
    command.yaw, command.pitch = steer(aimer, senses.yaw, senses.pitch)
    roam(shooter.legs, senses, stage.level, command)


@kernel
def free_to_fire(shooter: Shooter, senses: Senses, stage: Stage, target: int) -> bool:
    """Whether skill and weapon allow a shot. If it would burst too near, the bot backs away."""
    if senses.reload_s > 0.0 or not may_fire(shooter.tracks[target], shooter.aimer.skill):
        return False
    if is_rash(senses, stage):
        shooter.legs.heading, shooter.legs.until_s = senses.yaw.angle + 150.0, senses.time_s + 0.4
        return False
    return True


@kernel
def patrol(shooter: Shooter, senses: Senses, stage: Stage, command: Command) -> None:
    """Look where an enemy last was or a shot came from, then ahead; if standing, all round."""
    if senses.hurt and senses.time_s >= shooter.search_until_s:
        shooter.search_yaw = senses.hurt_yaw
        shooter.search_until_s = senses.time_s + shooter.aimer.skill.notice_s + 1.5
    if senses.time_s < shooter.search_until_s - 1.5:
        wanted = senses.yaw.angle  # Pain takes as long to notice as an enemy does.
    elif senses.time_s < shooter.search_until_s:
        wanted = shooter.search_yaw
    else:
        wanted = (
            shooter.legs.heading if shooter.legs.pace > 0.0 else senses.yaw.angle + shooter.scan
        )
    shooter.target, command.fire = NOBODY, False
    ahead = senses.yaw.angle + clamp(wrap(wanted - senses.yaw.angle), PATROL_TURN)
    plan_look(shooter.aimer, ahead, 0.0)
    command.yaw, command.pitch = steer(shooter.aimer, senses.yaw, senses.pitch)
    roam(shooter.legs, senses, stage.level, command)
