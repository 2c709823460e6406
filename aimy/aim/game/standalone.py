"""The pipeline with no arena, a frame at a time: what `aimy.Aim` and the exports are made of.

Degrees, seconds and metres. z is up, yaw 0 looks along +x and 90 along +y, and pitch grows upward.
The game's fields are its settings and those of `controls.py`. Its other calls are in `calls.py`.
"""

import math

from aimy.aim.body import Body
from aimy.aim.game.controls import Controls
from aimy.aim.game.game_body import GameAxis, hand_over, queue_request, sense_turn, wanted_angle
from aimy.aim.gaze import partway, reachable_pitch, reachable_yaw, set_stops, turn_pitch, turn_yaw
from aimy.aim.pipeline.ballistics import load
from aimy.aim.pipeline.choice import Target, choose_shot
from aimy.aim.pipeline.hand import has_strokes
from aimy.aim.pipeline.mount import follow_parent, from_mount
from aimy.aim.pipeline.rays import clear_rays
from aimy.aim.pipeline.shot import Holding, Shot
from aimy.aim.pipeline.sighting import EYE, FAR, HEIGHT, RADIUS, Pose, Sighting, next_eye
from aimy.aim.pipeline.trigger import pull_trigger
from aimy.aim.pipeline.whole import Pipeline, aim_for, foresee, idle, learn_body, notice, request
from aimy.kernel.jit import kernel
from aimy.kernel.vec import (
    ZERO,
    Point,
    Vec,
    along,
    between,
    direction,
    dot,
    is_usable,
    length,
    lifted,
    put,
    scaled,
    within,
    wrap,
)
from aimy.settings.clock import TURN_S
from aimy.settings.game import GameSettings
from aimy.settings.skill import Limits

LONGEST_FRAME_S = 1.0
HITCH_S = 0.25
"""What a game's body does in a longer frame is not learned from."""
AT_STOP = 0.01
"""Degrees."""


class Standalone(Limits, GameSettings, Controls):
    """A bot's aim. It decides 20 turns a second at any frame rate."""

    yaw: Body
    """The faulty body that it brings along."""
    pitch: Body
    pipeline: Pipeline
    held_rate: float
    reports: int
    """Since the hit rate to hold last changed."""
    own: Pose
    enemy: Sighting
    target: Target
    probe: Shot
    """The shot that can_reach tries."""
    eye: Point
    """In the world, on the frame of the last turn."""
    unloaded_s: float
    """For how much longer the weapon is reckoned to be reloading."""
    is_observed: bool
    """The game is the body, in place of the two above."""
    is_new_target: bool
    is_placed: bool
    """The view has been put somewhere since the last turn."""
    game_yaw: GameAxis
    game_pitch: GameAxis
    unsent: float
    """The share of this turn's requests that the game has yet to be handed."""
    look_yaw: float
    """Where it looks with no target and no place to watch."""
    look_pitch: float
    left_s: float
    """Until the next turn is decided."""


@kernel
def update(aim: Standalone, seconds: float, seen: bool, offset: Vec, velocity: Vec) -> None:
    """Let a frame pass. The offset goes from the eye to the middle of the target."""
    frame_s = begin_frame(aim, seconds)
    while begin_turn(aim, frame_s, seen, offset, velocity):
        if aim.enemy.visible:
            foresee(aim.pipeline, aim.target, aim.enemy)
            choose_shot(aim.target, aim.enemy, aim.own, aim.pipeline.launcher, aim.lead)
        else:
            clear_rays(aim.target.rays)
        end_turn(aim)
    end_frame(aim, frame_s)


@kernel
def begin_frame(aim: Standalone, seconds: float) -> float:
    """Gives the frame's length. A game's body cannot answer within it, so gets one turn at most."""
    frame_s = min(seconds, LONGEST_FRAME_S) if math.isfinite(seconds) and seconds > 0.0 else 0.0
    aim.left_s -= frame_s
    if aim.is_observed and aim.left_s < 1e-9 - TURN_S:
        aim.left_s = 0.0
    return frame_s


@kernel
def begin_turn(aim: Standalone, frame_s: float, seen: bool, offset: Vec, velocity: Vec) -> bool:
    """Say whether a turn fell due during the frame. It is decided on how things then stood."""
    # A machine makes up what is overdue of a turn, so it waits for the latest sighting. Neither a
    # hand nor a game's body can.
    if aim.left_s >= (1e-9 if aim.is_observed or aim.own.yaw.eased else -1e-9):
        return False
    own, enemy, metres = aim.own, aim.enemy, 1.0 / aim.units_a_metre
    if aim.fire and aim.pipeline.launcher.is_loaded:
        aim.unloaded_s = aim.reload_s
    aim.unloaded_s = max(0.0, aim.unloaded_s - TURN_S)
    if own.mount.has_parent:
        follow_parent(own.mount, -aim.left_s / TURN_S)
    take_settings(aim)
    if aim.is_observed:
        _sense_game(aim, frame_s)
    # With no place given, it keeps count of its own motion.
    eye, given = next_eye(own), _in_metres(aim, aim.own_position)
    if dot(given, given) > 0.0:
        eye = along(given, own.velocity, aim.left_s)
    put(own.position, lifted(eye, -EYE))
    put(aim.eye, along(eye, own.velocity, -aim.left_s))
    put(aim.pipeline.launcher.start, along(next_eye(own), muzzle_of(aim), 1.0))
    middle, course = along(aim.eye, offset, metres), scaled(velocity, metres)
    enemy.visible, ground = seen and is_usable(length(middle) + length(course)), FAR
    if enemy.visible:
        feet = lifted(middle, -0.5 * enemy.height)
        put(enemy.position, along(feet, course, aim.left_s))
        put(enemy.velocity, course)
        if is_usable(aim.target_altitude) and aim.target_altitude >= 0.0:
            ground = feet.z - aim.target_altitude * metres
    learn_body(aim.pipeline, own)
    notice(aim.pipeline, aim.target, own, enemy, ground)
    return True


@kernel
def _sense_game(aim: Standalone, frame_s: float) -> None:
    """A turn that met a stop says nothing of the game's body."""
    yaw, pitch = aim.own.yaw, aim.own.pitch
    frames_ago = -aim.left_s / frame_s if frame_s > 0.0 else 0.0
    sense_turn(aim.game_yaw, yaw, frames_ago)
    sense_turn(aim.game_pitch, pitch, frames_ago)
    is_odd, aim.is_placed = aim.is_placed or frame_s > HITCH_S, False
    is_free = yaw.low + AT_STOP < reachable_yaw(yaw, yaw.angle) < yaw.high - AT_STOP
    yaw.limited = is_odd or (yaw.has_stops and not is_free)
    pitch.limited = is_odd or not pitch.low + AT_STOP < pitch.angle < pitch.high - AT_STOP


@kernel
def take_settings(aim: Standalone) -> None:
    """Pass on to each stage what the game may have changed."""
    skill, launcher, own = aim.pipeline.skill, aim.pipeline.launcher, aim.own
    metres = 1.0 / aim.units_a_metre
    skill.notice_s, skill.fire_delay_s = aim.notice_s, aim.fire_delay_s
    skill.turn_speed, skill.perception_error = aim.turn_speed, aim.perception_error
    skill.lead, skill.correction = aim.lead, aim.correction
    own.yaw.eased = own.pitch.eased = has_strokes(skill) and not aim.is_observed
    aim.yaw.noise = aim.pitch.noise = aim.noise
    aim.pipeline.corrector.settings.explore = aim.explore
    set_stops(own.yaw, own.pitch, aim.most_left, aim.most_right, aim.most_up, aim.most_down)
    aim.enemy.radius = aim.target_radius * metres if aim.target_radius > 0.0 else RADIUS
    aim.enemy.height = aim.target_height * metres if aim.target_height > 0.0 else HEIGHT
    put(own.velocity, _in_metres(aim, aim.own_velocity))
    load(launcher, aim.missile_speed * metres, aim.range * metres, aim.inherit, own.velocity)
    launcher.gravity, launcher.drag = aim.gravity * metres, aim.drag
    launcher.splash, launcher.self_harm = aim.splash * metres, aim.self_harm
    launcher.high_arc, launcher.spread = aim.high_arc, aim.spread
    launcher.reload_s, launcher.is_loaded = aim.reload_s, aim.unloaded_s < 1e-9
    launcher.latency_s = aim.latency_s


@kernel
def muzzle_of(aim: Standalone) -> Vec:
    """Less the barrel, which lies along the view and so turns with it."""
    launcher, muzzle = aim.pipeline.launcher, _in_metres(aim, aim.muzzle)
    launcher.barrel = 0.0
    if dot(muzzle, muzzle) == 0.0:
        return muzzle
    view = _view(aim, aim.view_yaw, aim.view_pitch)
    launcher.barrel = dot(muzzle, view)
    return along(muzzle, view, -launcher.barrel)


@kernel
def end_turn(aim: Standalone) -> None:
    """Aim for the chosen shot, if there is one, turn the body, and judge a shot along the view."""
    pipeline, own, target = aim.pipeline, aim.own, aim.target
    if aim.enemy.visible:
        aim_for(pipeline, target, own, aim.enemy)
    else:
        idle(pipeline, own, aim.look_yaw, aim.look_pitch)
    request(pipeline)
    if aim.is_observed:
        # A game that heads for the angle which it is given is never sent past a stop.
        yaw, swing = reachable_yaw(own.yaw, own.yaw.angle), pipeline.request_yaw
        if own.yaw.has_stops:
            swing = within(yaw + swing, own.yaw.low, own.yaw.high) - yaw
        pitch = own.pitch.angle
        lift = reachable_pitch(own.pitch, pitch + pipeline.request_pitch) - pitch
        pipeline.corrector.yaw.memory.request = queue_request(aim.game_yaw, swing)
        pipeline.corrector.pitch.memory.request = queue_request(aim.game_pitch, lift)
        aim.unsent = 1.0
    else:
        turn_yaw(aim.yaw, own.yaw, pipeline.request_yaw)
        turn_pitch(aim.pitch, own.pitch, pipeline.request_pitch)
    aim.left_s += TURN_S
    if aim.enemy.visible:
        # A person fires on the view that the turn fell due with, as a bot in the arena does.
        early = 1.0 if own.yaw.eased else max(aim.left_s, 0.0) / TURN_S
        view = _view(aim, partway(own.yaw, early), partway(own.pitch, early))
        pull_trigger(pipeline.trigger, pipeline.skill, target, pipeline.launcher, view, early)
    elif target.track.hidden_s == 0.0:
        pipeline.trigger.holding = Holding.REACTING
    put(aim.aim_point, from_eye(aim, pipeline.aim_point) if pipeline.is_watching else ZERO)
    aim.ray_count = target.rays.count
    read_trigger(aim)


@kernel
def read_trigger(aim: Standalone) -> None:
    aim.holding = aim.pipeline.trigger.holding
    aim.fire = aim.holding == Holding.NOTHING


@kernel
def end_frame(aim: Standalone, frame_s: float) -> None:
    yaw, pitch = aim.own.yaw, aim.own.pitch
    if aim.is_observed:
        # The game gets what is due by the end of its next frame, which is taken to be as long.
        aim.unsent = min(aim.unsent, max(0.0, aim.left_s - frame_s) / TURN_S)
        aim.request_yaw = hand_over(aim.game_yaw, aim.unsent)
        aim.request_pitch = hand_over(aim.game_pitch, aim.unsent)
        aim.view_yaw = wrap(reachable_yaw(yaw, wanted_angle(aim.game_yaw, yaw, aim.unsent)))
        aim.view_pitch = reachable_pitch(pitch, wanted_angle(aim.game_pitch, pitch, aim.unsent))
    else:
        aim.view_yaw = wrap(reachable_yaw(yaw, partway(yaw, aim.left_s / TURN_S)))
        aim.view_pitch = reachable_pitch(pitch, partway(pitch, aim.left_s / TURN_S))


@kernel
def from_eye(aim: Standalone, place: Point) -> Vec:
    """A place in the world, as a game has it."""
    return scaled(between(aim.eye, place), aim.units_a_metre)


@kernel
def _view(aim: Standalone, yaw: float, pitch: float) -> Vec:
    """The way that it looks in the world: along these angles, unless the game says otherwise."""
    if aim.is_observed:
        yaw, pitch = aim.game_yaw.angle, aim.game_pitch.angle
    return from_mount(aim.own.mount, direction(yaw, pitch), False)


@kernel
def _in_metres(aim: Standalone, vector: Point) -> Vec:
    return scaled(vector, 1.0 / aim.units_a_metre) if is_usable(length(vector)) else ZERO
