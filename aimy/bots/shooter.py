"""What every shooter does each turn, whichever way it predicts its enemy.

perceive_all(...)                  skill hides and blurs the senses; the corrector learns
target = choose_target(...)
its predictor fills in shooter.targets[target].futures
shoot_at(...)                      or patrol(...) when there is nobody to shoot at
"""

import math
from typing import Annotated, TypeVar

from aimy.aim.corrector.axes import build_corrector
from aimy.aim.corrector.practice import teach
from aimy.aim.gaze import Gaze, partway
from aimy.aim.pipeline.ballistics import load
from aimy.aim.pipeline.choice import Target, choose_shot
from aimy.aim.pipeline.dial import NO_LEVEL, NORMAL, tune
from aimy.aim.pipeline.hand import has_strokes, rest_hand
from aimy.aim.pipeline.rays import clear_rays
from aimy.aim.pipeline.shot import Holding
from aimy.aim.pipeline.sighting import FAR, next_eye
from aimy.aim.pipeline.trigger import heed_view, pull_trigger
from aimy.aim.pipeline.whole import Pipeline, aim_for, idle, learn_body, notice, request
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses, answer_rays
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS, NOBODY
from aimy.bots.bot import Seat, Think, Thinker, new_gaze, new_traits
from aimy.bots.fighting.tactics import Tactics, connect_tactics
from aimy.bots.fighting.threat import Threat, weigh_threats
from aimy.bots.legs import Legs, roam
from aimy.bots.recoil import RATE, Recoil, compensate, learn_recoil
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import fill, new_rows
from aimy.kernel.rng import Rng, fork_rng
from aimy.kernel.vec import between, clamp, direction, dot, get, length, put, wrap
from aimy.settings.aim import BodyKind
from aimy.settings.match import BotSettings
from aimy.settings.skill import SkillSettings

FIRST_RAY = variable(0)
PATROL_TURN = 12.0
"""The most that it turns in one decision while it has no enemy, in degrees."""
GLOAT_S = 0.2
"""For how long it goes on watching an enemy that has died."""
SELF_HARM = 12.0
"""A bot here cares far more for its own health than for a kill."""


class Shooter:
    pipeline: Pipeline
    legs: Legs
    threat: Threat
    recoil: Recoil
    rng: Rng
    target: int
    """The seat that the plan is for."""
    search_yaw: float
    search_until_s: float
    scan: float
    """How far it keeps turning while it stands with nobody in view: 0 if it sees all round."""
    targets: Annotated[list[Target], MOST_FIGHTERS]


class ShooterMind:
    shooter: Shooter


M = TypeVar("M", bound=ShooterMind)


class ShooterBot(Thinker[M]):
    """A bot that aims through the pipeline, and so has a skill, a corrector and a faulty body."""

    def __init__(self, name: str, think: Think[M], settings: BotSettings, rng: Rng) -> None:
        super().__init__(name, think)
        self.gaze, self.traits = new_gaze(settings, rng), new_traits(field_of_view=settings.sight)
        shooter, pipeline = self.shooter, self.shooter.pipeline
        fill(pipeline.middle, NORMAL)
        self.tune(settings, self.gaze)
        build_corrector(pipeline.corrector, settings, rng)
        pipeline.is_corrected = settings.body != BodyKind.NONE
        pipeline.launcher.self_harm, shooter.recoil.rate = SELF_HARM, RATE
        fork_rng(shooter.rng, rng)
        fork_rng(shooter.legs.rng, rng)
        shooter.legs.pace, shooter.legs.longest_s = 0.8 if settings.roam else 0.0, 2.5
        shooter.target, shooter.scan = NOBODY, PATROL_TURN if settings.sight < 360 else 0.0
        if settings.trained and pipeline.is_corrected:
            teach(pipeline.corrector, self.gaze, settings, rng)
        fork_rng(pipeline.rng, rng)
        self.tactics = new_rows(Tactics, int(settings.tactics))
        self.traits.sees_missiles = settings.tactics and settings.roam

    def connect(self, seat: Seat, stage: Stage) -> object:
        legs = len(self.tactics) and connect_tactics(self.tactics, self.shooter.legs, seat, stage)
        return super().connect(seat, stage), legs

    @property
    def shooter(self) -> Shooter:
        return self.mind.shooter

    def tune(self, settings: SkillSettings, gaze: Gaze) -> None:
        """Give it a skill. The gaze is its own, or its fighter's once it has joined a match."""
        tune(self.shooter.pipeline, settings)
        gaze.yaw.eased = gaze.pitch.eased = has_strokes(self.shooter.pipeline.skill)


@kernel
def perceive_all(shooter: Shooter, senses: Senses, stage: Stage) -> None:
    """Learn from the last turn, and rewrite the senses as this bot's skill lets it have them."""
    pipeline, launcher = shooter.pipeline, shooter.pipeline.launcher
    learn_body(pipeline, senses)
    if senses.newborn:
        rest_hand(pipeline.hand)
        shooter.search_until_s = shooter.legs.until_s = 0.0
    for seat in range(senses.fighter_count):
        if senses.newborn:
            shooter.targets[seat].track.seen_s = 0.0
        notice(pipeline, shooter.targets[seat], senses, senses.enemies[seat], FAR)
    weapon = stage.weapons[senses.weapon]
    load(launcher, weapon.speed, weapon.range, weapon.inherit, senses.velocity)
    launcher.gravity, launcher.drag = weapon.gravity, weapon.drag
    launcher.splash, launcher.spread = weapon.splash, weapon.spread
    launcher.high_arc = weapon.high_arc
    launcher.reload_s, launcher.is_loaded = weapon.reload_s, senses.reload_s == 0.0
    put(launcher.start, next_eye(senses))
    notice_s, threat = pipeline.skill.notice_s, shooter.threat
    if shooter.legs.tactics.state and weigh_threats(threat, senses, shooter.target, notice_s):
        shooter.search_yaw, shooter.search_until_s = threat.yaw, senses.time_s + 1.0
        pipeline.is_watching = False


@kernel
def choose_target(shooter: Shooter, senses: Senses) -> int:
    """The enemy that is nearest and least far round, with a liking for the present one."""
    ahead = get(senses.facing)
    best, lowest = NOBODY, math.inf
    for seat in range(senses.fighter_count):
        enemy = senses.enemies[seat]
        if enemy.visible:
            offset = between(senses.position, enemy.position)
            liking = 0.7 if seat == shooter.target else 1.0
            cost = (3.0 * length(offset) - 2.0 * dot(offset, ahead)) * liking
            if cost < lowest:
                best, lowest = seat, cost
    if best != shooter.target and best != NOBODY:
        clear_rays(shooter.targets[best].rays)  # They are from when it was last the target.
    return best


@kernel
def shoot_at(shooter: Shooter, senses: Senses, stage: Stage, command: Command, seat: int) -> None:
    weigh_shots(shooter, senses, stage, seat)
    engage(shooter, senses, stage, command, seat)


@kernel
def weigh_shots(shooter: Shooter, senses: Senses, stage: Stage, seat: int) -> None:
    """Choose the best shot at an enemy's futures."""
    pipeline, target = shooter.pipeline, shooter.targets[seat]
    target.exposed = senses.exposed[seat]
    choose_shot(target, senses.enemies[seat], senses, pipeline.launcher, pipeline.skill.lead)
    answer_rays(target.rays, FIRST_RAY, senses, stage, seat)


@kernel
def engage(shooter: Shooter, senses: Senses, stage: Stage, command: Command, seat: int) -> None:
    """Fire if a shot along the view is worth it, and turn for the chosen one on the next turn."""
    pipeline, target, weapon = shooter.pipeline, shooter.targets[seat], stage.weapons[senses.weapon]
    trigger, launcher = pipeline.trigger, pipeline.launcher
    if seat != shooter.target:
        pipeline.plan.tolerance = 0.0  # The last plan was for no shot at this one.
    aim_for(pipeline, target, senses, senses.enemies[seat])
    if launcher.is_loaded:
        view, first = get(senses.ahead), target.rays.count
        if senses.yaw.eased:
            view = direction(partway(senses.yaw, 0.0), partway(senses.pitch, 0.0))
        pull_trigger(trigger, pipeline.skill, target, launcher, view, 1.0)
        if target.rays.count > first:
            answer_rays(target.rays, first, senses, stage, seat)
            heed_view(trigger, target, launcher)
        if trigger.holding == Holding.TOO_NEAR:
            back_away(shooter, senses)
    command.fire = launcher.is_loaded and trigger.holding == Holding.NOTHING
    if weapon.kicks > 0:
        learn_recoil(shooter.recoil, senses)
        is_firing = command.fire or (weapon.burst > 0 and senses.spray % weapon.burst > 0)
        pipeline.pull_yaw, pipeline.pull_pitch = compensate(shooter.recoil, senses, is_firing)
    shooter.target, shooter.search_until_s = seat, senses.time_s + 1.0
    send_requests(shooter, command)
    move_about(shooter, senses, stage, command)


@kernel
def back_away(shooter: Shooter, senses: Senses) -> None:
    shooter.legs.heading, shooter.legs.until_s = senses.yaw.angle + 150.0, senses.time_s + 0.4


@kernel
def move_about(shooter: Shooter, senses: Senses, stage: Stage, command: Command) -> None:
    legs, pipeline = shooter.legs, shooter.pipeline
    legs.target, legs.notice_s = shooter.target, pipeline.skill.notice_s
    legs.level = 1.0 if pipeline.level == NO_LEVEL else pipeline.level
    roam(legs, senses, stage.level, command)


@kernel
def send_requests(shooter: Shooter, command: Command) -> None:
    request(shooter.pipeline)
    command.yaw, command.pitch = shooter.pipeline.request_yaw, shooter.pipeline.request_pitch


@kernel
def patrol(shooter: Shooter, senses: Senses, stage: Stage, command: Command) -> None:
    """Look where an enemy last was or a shot came from, then ahead; if standing, all round."""
    pipeline, now_s = shooter.pipeline, senses.time_s
    if shooter.target != NOBODY and senses.dead[shooter.target] > 0:
        shooter.search_until_s = min(shooter.search_until_s, now_s + GLOAT_S)
    pipeline.is_watching &= now_s < shooter.search_until_s
    if senses.hurt and now_s >= shooter.search_until_s:
        shooter.search_yaw = senses.hurt_yaw
        shooter.search_until_s = now_s + pipeline.skill.notice_s + 1.5
    # Pain takes as long to notice as an enemy does, and a glimpse holds the eye until then.
    is_still = now_s < shooter.search_until_s - 1.5 or _has_glimpse(shooter, senses)
    wanted = shooter.legs.heading if shooter.legs.pace > 0.0 else senses.yaw.angle + shooter.scan
    if is_still or now_s < shooter.search_until_s:
        wanted = senses.yaw.angle if is_still else shooter.search_yaw
    if not has_strokes(pipeline.skill):  # A hand sets its own pace.
        wanted = senses.yaw.angle + clamp(wrap(wanted - senses.yaw.angle), PATROL_TURN)
    idle(pipeline, senses, wanted, 0.0)
    shooter.target, command.fire = NOBODY, False
    send_requests(shooter, command)
    move_about(shooter, senses, stage, command)


@kernel
def _has_glimpse(shooter: Shooter, senses: Senses) -> bool:
    """Whether an enemy is in view that it has yet to notice, with no attacker to turn to first."""
    is_glimpsed = False
    for seat in range(senses.fighter_count if shooter.legs.tactics.state else 0):
        track = shooter.targets[seat].track
        is_glimpsed |= track.seen_s > 0.0 and track.hidden_s == 0.0
    return is_glimpsed and senses.time_s >= shooter.threat.turn_until_s
