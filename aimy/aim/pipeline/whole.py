"""The one aim, which every shooter, `aimy.Aim` and the exports share.

                              weapon, target, mount, world
                                          │
    sighting → perception → predictor → choice → hand → corrector → body → view
                                          └──→ trigger ←───────────────────┘

A turn takes a twentieth of a second, so each one aims for a shot on the next. `standalone.py` calls
these stages for one target, and `bots/shooter.py` for an arena's. Either has any predictor fill in
the target's futures between `notice` and `choose_shot`.
"""

import math

from aimy.aim.corrector.axes import TwinCorrector, observe_turn, request_turn
from aimy.aim.corrector.learner import Learner, delay_s, steps_to_come
from aimy.aim.gaze import reachable_pitch, reachable_yaw
from aimy.aim.pipeline.ballistics import Launcher
from aimy.aim.pipeline.choice import Target
from aimy.aim.pipeline.dial import Dialled
from aimy.aim.pipeline.hand import Hand, HandAxis, Plan, has_strokes, move_hand, take_up
from aimy.aim.pipeline.mount import to_mount
from aimy.aim.pipeline.perception import perceive, wary_share
from aimy.aim.pipeline.predictor import foresee_straight, time_to_meet
from aimy.aim.pipeline.rays import Purpose, clear_rays
from aimy.aim.pipeline.shot import Holding
from aimy.aim.pipeline.sighting import FAR, Pose, Sighting, next_eye
from aimy.aim.pipeline.trigger import Trigger, follow_point, keep_rhythm, ready_trigger
from aimy.aim.pipeline.world import floor_at
from aimy.kernel.jit import kernel
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Point, along, between, distance, get, lifted, pitch_of, put, yaw_of
from aimy.settings.clock import TURN_S
from aimy.settings.skill import Skill

SLACK = 0.7
"""The size of a target to a hand, in its radii."""
LONGEST_WAY = 170.0
"""A hand takes the short way round. Between stops it may have to take the other, in two parts."""


class Pipeline(Dialled):
    is_wary: bool
    """Whether its straight lead heeds the wariness of its skill."""
    rng: Rng
    launcher: Launcher
    plan: Plan
    aim_point: Point
    """Where it means to hit, or else the place that it watches."""
    lost_at: Point
    """The middle of its target, when it last had one."""
    is_watching: bool
    hand: Hand
    trigger: Trigger
    pull_yaw: float
    """Degrees to add to this turn against a recoil that is expected."""
    pull_pitch: float
    is_corrected: bool
    """With no faulty body there is no corrector."""
    request_yaw: float
    """What it asks of its body on this turn."""
    request_pitch: float
    corrector: TwinCorrector


@kernel
def learn_body(pipeline: Pipeline, own: Pose) -> None:
    """From the turn that it has just made."""
    if pipeline.is_corrected:
        observe_turn(pipeline.corrector, own.yaw, own.pitch)


@kernel
def notice(pipeline: Pipeline, target: Target, own: Pose, enemy: Sighting, ground: float) -> None:
    """Let one turn pass, and rewrite the sighting as skill lets the bot have it.

    `ground` is the height of the floor beneath the enemy, or FAR if the caller cannot tell.
    """
    track = target.track
    if enemy.visible:
        if track.hidden_s > 0.0 or track.seen_s == 0.0:
            clear_rays(target.rays)
        ground = floor_at(target.rays, Purpose.GROUND, get(enemy.position), ground)
        track.knows_ground = ground < FAR
        if track.knows_ground:
            track.ground = ground
    perceive(track, pipeline.skill, own, enemy, pipeline.rng)


@kernel
def foresee(pipeline: Pipeline, target: Target, enemy: Sighting) -> None:
    """Aimy's own predictor: a straight lead, and less of it for an enemy that keeps turning."""
    flight_s, share = time_to_meet(enemy, pipeline.launcher), 1.0
    if pipeline.is_wary:
        share = wary_share(target.track, pipeline.skill, max(flight_s, 0.0))
    foresee_straight(target.futures, enemy, pipeline.launcher, flight_s, share)


@kernel
def aim_for(pipeline: Pipeline, target: Target, own: Pose, enemy: Sighting) -> None:
    """Move the hand for the chosen shot. If the last plan was for none, it is at a new target."""
    skill, trigger, shot = pipeline.skill, pipeline.trigger, target.options[target.chosen]
    point, velocity = get(shot.point), get(enemy.velocity)
    if pipeline.plan.tolerance == 0.0:
        ready_trigger(trigger, along(point, velocity, -TURN_S), pipeline.rng)
    aim_towards(pipeline, own, shot.yaw, shot.pitch, distance(shot.start, point), enemy.radius)
    fluster = skill.fluster_s * pipeline.hand.mean_rate / pipeline.plan.tolerance
    keep_rhythm(trigger, skill, pipeline.launcher.is_loaded, fluster, pipeline.rng)
    follow_point(trigger, point, velocity, shot.seconds)
    put(pipeline.aim_point, point)
    put(pipeline.lost_at, lifted(enemy.position, 0.5 * enemy.height))
    pipeline.is_watching = True


@kernel
def aim_towards(
    pipeline: Pipeline, own: Pose, yaw: float, pitch: float, apart: float, radius: float
) -> None:
    """Move the hand for a target of this radius, so far off."""
    is_new = pipeline.plan.tolerance == 0.0
    _plan(pipeline.plan, own, yaw, pitch)
    pipeline.plan.tolerance = math.degrees(SLACK * radius / (apart + SLACK * radius))
    if is_new:
        take_up(pipeline.hand, pipeline.skill, pipeline.plan, own, pipeline.rng)
    _move(pipeline, own)


@kernel
def idle(pipeline: Pipeline, own: Pose, yaw: float, pitch: float) -> None:
    """With no target, keep in view the place where it lost one, or else look in this direction."""
    if pipeline.is_watching:
        way = to_mount(own.mount, between(next_eye(own), pipeline.lost_at))
        put(pipeline.aim_point, pipeline.lost_at)
        yaw, pitch = yaw_of(way), pitch_of(way)
    look_towards(pipeline, own, yaw, pitch)


@kernel
def look_towards(pipeline: Pipeline, own: Pose, yaw: float, pitch: float) -> None:
    """Move the hand to look somewhere, with no thought of firing."""
    _plan(pipeline.plan, own, yaw, pitch)
    pipeline.plan.tolerance, pipeline.trigger.holding = 0.0, Holding.NO_TARGET
    _move(pipeline, own)


@kernel
def request(pipeline: Pipeline) -> None:
    """Turn what the hand means into requests to the body."""
    hand, share = pipeline.hand, pipeline.skill.correction
    yaw, pitch = hand.yaw + share * pipeline.pull_yaw, hand.pitch + share * pipeline.pull_pitch
    if pipeline.is_corrected:
        request_turn(pipeline.corrector, yaw, pitch, share)
        yaw, pitch = pipeline.corrector.yaw.memory.request, pipeline.corrector.pitch.memory.request
    pipeline.request_yaw, pipeline.request_pitch = yaw, pitch
    pipeline.pull_yaw = pipeline.pull_pitch = 0.0


@kernel
def _plan(plan: Plan, own: Pose, yaw: float, pitch: float) -> None:
    plan.yaw, plan.pitch = reachable_yaw(own.yaw, yaw), reachable_pitch(own.pitch, pitch)
    if own.yaw.has_stops and abs(plan.yaw - reachable_yaw(own.yaw, own.yaw.angle)) > LONGEST_WAY:
        plan.yaw = 0.5 * (own.yaw.low + own.yaw.high)


@kernel
def _move(pipeline: Pipeline, own: Pose) -> None:
    hand, skill = pipeline.hand, pipeline.skill
    if pipeline.is_corrected:
        _allow_for_body(hand.across, skill, pipeline.corrector.yaw.learner)
        _allow_for_body(hand.up, skill, pipeline.corrector.pitch.learner)
    move_hand(hand, skill, pipeline.plan, own, pipeline.rng)


@kernel
def _allow_for_body(axis: HandAxis, skill: Skill, learner: Learner) -> None:
    """A hand that makes strokes means one step at a time, and must know which are still to come."""
    axis.unseen, axis.late_s = steps_to_come(learner, has_strokes(skill)), delay_s(learner)
