"""What an export does, put together from the kernels that Aimy itself aims with.

The templates are this class and those kernels, written out by hand in each language.
"""

from aimy.aim.aimer import on_target, plan_look, plan_shot, steer
from aimy.aim.gaze import PITCH_LIMIT, clamp, turn_gaze, wrap
from aimy.aim.lead import flight_time
from aimy.aim.lesson import observe_turn
from aimy.aim.perception import Track, may_fire, misplacement, notice
from aimy.bots.bot import Bot
from aimy.bots.shooter import SLACK
from aimy.kernel.records import clone, new
from aimy.kernel.vec import Vec, along, between, length
from aimy.settings.clock import TURN_S

STILL = Vec(0.0, 0.0, 0.0)
LONGEST_FRAME_S = 1.0


class Aim:
    """A bot's aim with no arena round it. Metres and degrees; z is up, and yaw 0 looks along x."""

    def __init__(self, bot: Bot, missile_speed: float = 0.0) -> None:
        self.aimer, self.gaze = clone(bot.mind.shooter.aimer), clone(bot.gaze)
        self.track, self.missile_speed, self.own_velocity = new(Track), float(missile_speed), STILL
        self.left_s, self.fire = 0.0, False
        self.face(0.0, 0.0)

    def face(self, yaw: float, pitch: float) -> None:
        """Put the view somewhere, at rest, as at a spawn."""
        gaze, lesson = self.gaze, self.aimer.lesson
        self.yaw = gaze.yaw.angle = wrap(float(yaw))
        self.pitch = gaze.pitch.angle = clamp(float(pitch), PITCH_LIMIT)
        gaze.yaw.turn = gaze.yaw_body.last_turn = gaze.pitch.turn = gaze.pitch_body.last_turn = 0.0
        for memory in (lesson.yaw.memory, lesson.pitch.memory):
            memory.previous = memory.request = memory.desired = 0.0
            memory.limited, memory.repeats = False, 0
        self.look(self.yaw, self.pitch)
        self.new_target()

    def look(self, yaw: float, pitch: float) -> None:
        """Where to turn while no target is noticed. Otherwise it watches where one last was."""
        plan_look(self.aimer, float(yaw), float(pitch))

    def new_target(self) -> None:
        """The next target has to be noticed afresh."""
        self.track.seen_s, self.aimer.tolerance, self.fire = 0.0, 0.0, False

    def update(self, seconds: float, offset: Vec | None = None, velocity: Vec = STILL) -> None:
        """Let a frame pass. `offset` is from the eye to the target, or None if it is unseen."""
        seen = offset is not None and length(offset) + length(velocity) < 1e15
        self.left_s -= min(seconds, LONGEST_FRAME_S) if seconds > 0.0 else 0.0
        while self.left_s < 1e-9:
            # The turn fell due during the frame, so it is decided on where the target then was.
            then = along(offset or STILL, between(self.own_velocity, velocity), self.left_s)
            self._turn(seen, then, velocity)
            self.left_s += TURN_S
        unmade, yaw, pitch = self.left_s / TURN_S, self.gaze.yaw, self.gaze.pitch
        self.yaw = wrap(yaw.angle - unmade * yaw.turn)
        self.pitch = pitch.angle - unmade * pitch.turn

    def _turn(self, seen: bool, offset: Vec, velocity: Vec) -> None:
        aimer, track, yaw, pitch = self.aimer, self.track, self.gaze.yaw, self.gaze.pitch
        noticed = notice(track, aimer.skill, seen, aimer.lesson.rng)
        self.fire = bool(noticed and on_target(aimer, yaw, pitch) and may_fire(track, aimer.skill))
        if noticed:
            motion = between(self.own_velocity, velocity)
            offset = along(offset, misplacement(track, aimer.skill, offset, motion), 1.0)
            offset = along(offset, motion, TURN_S)
            time = aimer.skill.lead * flight_time(offset, velocity, self.missile_speed)
            plan_shot(aimer, along(offset, velocity, time), SLACK)
        else:
            self.look(aimer.planned_yaw, aimer.planned_pitch)
        turn_gaze(self.gaze, *steer(aimer, yaw, pitch))
        observe_turn(aimer.lesson, yaw, pitch)
