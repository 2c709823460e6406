"""What a game may ask of a standalone aim between its frames."""

from aimy.aim.corrector.learner import forget_body
from aimy.aim.game.game_body import follow_report, rest_game_axis
from aimy.aim.game.standalone import Standalone, from_eye, muzzle_of, read_trigger, take_settings
from aimy.aim.gaze import Gaze, reachable_pitch, reachable_yaw, rest
from aimy.aim.pipeline.ballistics import OUT_OF_REACH, flight_time, launch_along
from aimy.aim.pipeline.choice import turn_for
from aimy.aim.pipeline.dial import set_skill as turn_dial
from aimy.aim.pipeline.hand import rest_hand
from aimy.aim.pipeline.rays import Purpose
from aimy.aim.pipeline.shot import Holding
from aimy.aim.pipeline.trigger import heed_view
from aimy.aim.pipeline.whole import Pipeline
from aimy.kernel.jit import kernel
from aimy.kernel.rng import stir
from aimy.kernel.vec import ZERO, Vec, along, between, is_usable, length, put, scaled, within, wrap
from aimy.settings.game import GameSettings
from aimy.settings.skill import Limits

FIRST_STEPS = 1.6
HEAD_START = 8.0
LAST_STEP = 0.05
"""Steps start large, to find the right skill, and shrink to this so that nobody sees them."""


def build_standalone(aim: Standalone, pipeline: Pipeline, gaze: Gaze, game: GameSettings) -> None:
    """Take over a bot's pipeline and body."""
    aim.pipeline, aim.yaw, aim.pitch = pipeline, gaze.yaw_body, gaze.pitch_body
    limits = {name: getattr(pipeline.skill, name) for name in Limits.model_fields}
    for name, value in (limits | game.part(GameSettings)).items():
        setattr(aim, name, value)
    aim.skill, aim.target_altitude = pipeline.level, -1.0
    aim.noise, aim.explore = gaze.yaw_body.noise, pipeline.corrector.settings.explore
    face(aim, 0.0, 0.0)


@kernel
def set_number(aim: Standalone, number: int) -> None:
    """Give each bot its own number, or all will err alike."""
    stir(aim.pipeline.rng, number)
    stir(aim.pipeline.corrector.rng, number)


@kernel
def face(aim: Standalone, yaw: float, pitch: float) -> None:
    """Put the view somewhere at once, at rest, as at a spawn."""
    if is_usable(yaw) and is_usable(pitch):
        new_target(aim)
        take_settings(aim)
        own = aim.own
        _place(aim, reachable_yaw(own.yaw, wrap(yaw)), reachable_pitch(own.pitch, wrap(pitch)))
        look(aim, yaw, pitch)


@kernel
def look(aim: Standalone, yaw: float, pitch: float) -> None:
    """Where to turn while no target is noticed. Otherwise it watches where one last was."""
    if is_usable(yaw) and is_usable(pitch) and not aim.enemy.visible:
        aim.look_yaw, aim.look_pitch, aim.pipeline.is_watching = yaw, wrap(pitch), False


@kernel
def new_target(aim: Standalone) -> None:
    """The next target has to be noticed afresh."""
    aim.target.track.seen_s = aim.target.track.hidden_s = aim.pipeline.plan.tolerance = 0.0
    aim.enemy.visible, aim.is_new_target, aim.ray_count = False, True, 0
    aim.pipeline.trigger.holding = Holding.NO_TARGET
    read_trigger(aim)


@kernel
def ray_start(aim: Standalone, index: int) -> Vec:
    """From the eye to where a ray starts. The index is from 0 up to ray_count."""
    return from_eye(aim, aim.target.rays.listed[index].start) if _is_ray(aim, index) else ZERO


@kernel
def ray_end(aim: Standalone, index: int) -> Vec:
    """From the eye to where it ends."""
    return from_eye(aim, aim.target.rays.listed[index].end) if _is_ray(aim, index) else ZERO


@kernel
def answer_ray(aim: Standalone, index: int, share: float, is_mate: bool) -> None:
    """Say what share of a ray is free of walls and team-mates, and whether it met a mate.
    Answer them in order, and before you read fire if you can: an answer may change it."""
    if not (_is_ray(aim, index) and is_usable(share)):
        return
    ray = aim.target.rays.listed[index]
    ray.share, ray.is_mate, aim.target.rays.is_answered = within(share, 0.0, 1.0), is_mate, True
    if ray.purpose == Purpose.VIEW:
        heed_view(aim.pipeline.trigger, aim.target, aim.pipeline.launcher)
        read_trigger(aim)
    if index == aim.ray_count - 1:
        aim.ray_count = 0


@kernel
def _is_ray(aim: Standalone, index: int) -> bool:
    return 0 <= index < aim.ray_count


@kernel
def observe(aim: Standalone, yaw: float, pitch: float) -> None:
    """Say where the view really is, before each update. Your game is then the body to learn."""
    if not (is_usable(yaw) and is_usable(pitch)):
        return
    if not aim.is_observed:
        aim.is_observed = True
        if aim.pipeline.is_corrected:
            twins = aim.pipeline.corrector
            forget_body(twins.yaw.learner, twins.yaw.memory)
            forget_body(twins.pitch.learner, twins.pitch.memory)
        aim.explore = 0.0  # It has players before it.
        if aim.look_yaw == aim.own.yaw.angle and aim.look_pitch == aim.own.pitch.angle:
            aim.look_yaw, aim.look_pitch = yaw, wrap(pitch)  # It has been told of nowhere else.
        _place(aim, wrap(yaw), wrap(pitch))
    follow_report(aim.game_yaw, wrap(yaw))
    follow_report(aim.game_pitch, wrap(pitch))


@kernel
def kick(aim: Standalone, yaw: float, pitch: float) -> None:
    """The view has been knocked by so many degrees, as by recoil. It is not taken for a turn."""
    if not (is_usable(yaw) and is_usable(pitch)):
        return
    own = aim.own
    lift = reachable_pitch(own.pitch, own.pitch.angle + pitch) - own.pitch.angle
    own.yaw.angle = reachable_yaw(own.yaw, wrap(own.yaw.angle + yaw))
    own.pitch.angle += lift
    aim.view_yaw = wrap(aim.view_yaw + yaw)
    aim.view_pitch = reachable_pitch(own.pitch, aim.view_pitch + lift)
    if aim.is_observed:
        aim.game_yaw.moved -= wrap(yaw)
        aim.game_pitch.moved -= lift


@kernel
def set_parent(aim: Standalone, forward: Vec, up: Vec) -> None:
    """Give the directions of what it rides on, before each update. Angles are then relative to
    that, while offsets and velocities stay the world's."""
    mount, ahead, height = aim.own.mount, length(forward), length(up)
    if is_usable(ahead + height) and ahead * height > 0.0:
        mount.has_parent = True
        put(mount.forward, scaled(forward, 1.0 / ahead))
        put(mount.up, scaled(up, 1.0 / height))


@kernel
def can_reach(aim: Standalone, offset: Vec, velocity: Vec) -> bool:
    """Whether a shot could meet a target there, if that held its course."""
    take_settings(aim)
    launcher, metres, probe = aim.pipeline.launcher, 1.0 / aim.units_a_metre, aim.probe
    course = scaled(velocity, metres)
    now = along(between(muzzle_of(aim), scaled(offset, metres)), course, aim.latency_s)
    if not is_usable(length(now) + length(course)):
        return False
    seconds = flight_time(launcher, now, course)
    then = along(now, course, seconds)
    put(probe.way, launch_along(launcher, then, seconds))
    is_near = seconds != OUT_OF_REACH and length(then) <= launcher.reach + aim.enemy.radius
    return is_near and not turn_for(probe, aim.own)


@kernel
def set_skill(aim: Standalone, skill: float) -> None:
    """From 0 for a novice to 1 for an expert."""
    if not is_usable(skill):
        return
    aim.skill, limits = within(skill, 0.0, 1.0), aim.pipeline.skill
    turn_dial(limits, aim.pipeline.middle, aim.skill)
    aim.notice_s, aim.fire_delay_s = limits.notice_s, limits.fire_delay_s
    aim.turn_speed, aim.perception_error = limits.turn_speed, limits.perception_error
    aim.lead, aim.correction = limits.lead, limits.correction


@kernel
def report(aim: Standalone, hit: bool) -> None:
    """Say whether a shot hit. If there is a hit rate to hold, skill moves a little towards it."""
    if aim.hit_rate > 0.0:
        aim.reports = aim.reports + 1 if aim.hit_rate == aim.held_rate else 1
        aim.held_rate, skill = aim.hit_rate, aim.skill if aim.skill >= 0.0 else 1.0
        # Robbins and Monro's search for a root: Δskill = step·(rate − hit)
        step = max(LAST_STEP, FIRST_STEPS / (HEAD_START + aim.reports))
        skill += step * (aim.hit_rate - (1.0 if hit else 0.0))
        set_skill(aim, within(skill, aim.min_skill, aim.max_skill))


@kernel
def _place(aim: Standalone, yaw: float, pitch: float) -> None:
    aim.view_yaw, aim.view_pitch, aim.is_placed = yaw, pitch, True
    aim.request_yaw = aim.request_pitch = 0.0
    rest(aim.yaw, aim.own.yaw, yaw)
    rest(aim.pitch, aim.own.pitch, pitch)
    rest_hand(aim.pipeline.hand)
    rest_game_axis(aim.game_yaw, yaw)
    rest_game_axis(aim.game_pitch, pitch)


CALLS: list[object] = [face, look, new_target, ray_start, ray_end, answer_ray, observe, kick]
CALLS += [set_parent, can_reach, set_skill, report, set_number]
