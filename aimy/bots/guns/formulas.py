"""The guns that learn nothing: each has a formula for where its enemy will be.

head-on     where it is, which suits an enemy that dithers
circular    it keeps its speed and its rate of turn, up to a wall
damped      its velocity fades, and it drifts the way that it faces, as real players do
"""

import math
from typing import Annotated

from aimy.aim.pipeline.predictor import coasted, foresee_one, landed, time_to_meet
from aimy.aim.pipeline.sighting import KNEE, RADIUS
from aimy.arena.fighter import Command
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS, NOBODY
from aimy.bots.hindsight.trail import Trail, follow_all, past_facing, past_velocity
from aimy.bots.hindsight.wave import wave_speed
from aimy.bots.shooter import ShooterBot, ShooterMind, choose_target, patrol, perceive_all, shoot_at
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Vec, along, between, distance, get, length, lifted
from aimy.settings.base import Choice
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

SHARPEST_TURN = 2.5
"""In radians a second. A sharper one is a change of course and will not last."""
MOST_TURNS = 100
FADING_S, DRIFT, PUSH_S = 0.4, 0.22, 0.1
"""The damped gun's: the life of a velocity, the share of its speed that an enemy gains each second
the way that it faces, and the life of an acceleration. They were tuned on recorded players."""


class Formula(Choice):
    HEAD_ON = 0
    CIRCULAR = 1
    DAMPED = 2


class FormulaMind(ShooterMind):
    formula: Formula
    trails: Annotated[list[Trail], MOST_FIGHTERS]


def new_gun(name: str, settings: BotSettings, rng: Rng) -> ShooterBot[FormulaMind]:
    bot = ShooterBot(name, think, settings, rng)
    bot.mind.formula = Formula.named(name)
    return bot


@plug_kernel
def think(mind: FormulaMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter = mind.shooter
    perceive_all(shooter, senses, stage)
    follow_all(mind.trails[:], senses)
    seat = choose_target(shooter, senses)
    if seat == NOBODY:
        patrol(shooter, senses, stage, command)
        return
    enemy, trail, launcher = senses.enemies[seat], mind.trails[seat], shooter.pipeline.launcher
    eye, speed = get(launcher.start), wave_speed(launcher, enemy.position)
    place, flight_s = coasted(enemy, TURN_S), max(time_to_meet(enemy, launcher), 0.0)
    if mind.formula == Formula.CIRCULAR:
        place = landed(enemy, _circled(trail, stage, eye, 1.0 / speed), TURN_S + flight_s)
    elif mind.formula == Formula.DAMPED:
        place = _damped(trail, TURN_S + distance(eye, trail.position) / speed)
        place = landed(enemy, place, TURN_S + flight_s)
    foresee_one(shooter.targets[seat].futures, enemy, place, flight_s)
    shoot_at(shooter, senses, stage, command, seat)


@kernel
def _circled(trail: Trail, stage: Stage, eye: Vec, seconds_a_metre: float) -> Vec:
    """Run the enemy forward a turn at a time, until the shot has caught up with it."""
    bend = trail.turn_rate * TURN_S if abs(trail.turn_rate) < SHARPEST_TURN else 0.0
    speed = math.hypot(trail.velocity.x, trail.velocity.y)
    heading = math.atan2(trail.velocity.y, trail.velocity.x) + bend / 2.0
    feet, time = get(trail.position), 0.0
    for _ in range(MOST_TURNS):
        step_s = min(TURN_S, TURN_S + seconds_a_metre * distance(eye, feet) - time)
        way = Vec(math.cos(heading), math.sin(heading), 0.0)
        clear = cast_ray(stage.level, lifted(feet, KNEE), way, speed * step_s + RADIUS) - RADIUS
        feet, time, heading = along(feet, way, max(clear, 0.0)), time + step_s, heading + bend
        if step_s < TURN_S:
            break
    return feet


@kernel
def _damped(trail: Trail, seconds: float) -> Vec:
    # x = x₀ + v·τ·(1 − e^(−t/τ)) + drift·|v|·facing·t² + a·push·t²
    velocity = past_velocity(trail, 0)
    place = along(trail.position, velocity, FADING_S * (1.0 - math.exp(-seconds / FADING_S)))
    place = along(place, past_facing(trail, 0), DRIFT * length(velocity) * seconds**2)
    change = between(past_velocity(trail, 1), velocity)
    return along(place, change, PUSH_S / TURN_S * seconds**2)
