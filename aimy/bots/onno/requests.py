"""The whole Onno's outputs, and what becomes of them in another body or with limited skill.

Both need to know what turn a request is for. Its corrector, which is linear, can tell.
"""

from aimy.aim.aimer import plan_look, steer
from aimy.aim.corrector import Learner, corrected, send
from aimy.aim.gaze import wrap
from aimy.aim.lesson import Lesson
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.bots.hindsight.wave import Wave, led_reach
from aimy.bots.onno.brain import Brain, weight_matrices
from aimy.bots.onno.glance import PITCH_UNIT, YAW_UNIT
from aimy.bots.shooter import Shooter
from aimy.kernel.jit import kernel
from aimy.kernel.vec import along, bearing, direction, get, put
from aimy.settings.aim import BodySettings
from aimy.settings.clock import TURN_S

YAW, PITCH, TRIGGER = 0, 1, 2
"""The outputs. The first two inputs are the last turn on the same two axes."""
YAW_REQUEST, PITCH_REQUEST = 40.0, 10.0
"""The degrees that an output of 1 stands for."""


def fit_to_body(network: Brain, lesson: Lesson) -> None:
    """Change the output layer of a network that was trained in the default body to suit this one.

    Otherwise its requests would make the view swing to and fro, with nothing to learn from.
    """
    home, outputs = BodySettings(), weight_matrices(network)[-1]
    for axis, alpha, learner, units in (
        (YAW, home.alpha, lesson.yaw.learner, YAW_UNIT / YAW_REQUEST),
        (PITCH, home.pitch_alpha, lesson.pitch.learner, PITCH_UNIT / PITCH_REQUEST),
    ):
        idle = corrected(learner, 0.0, 0.0)
        gain, carry = corrected(learner, 1.0, 0.0) - idle, corrected(learner, 0.0, 1.0) - idle
        # At home, turn = α·u + (1 − α)·previous. Here, request = gain·turn + carry·previous.
        outputs[axis] *= gain * alpha
        outputs[axis, axis] += (gain * (1.0 - alpha) + carry) * units


@kernel
def hold_to_skill(shooter: Shooter, wave: Wave, senses: Senses, command: Command) -> None:
    """Let the requests stand, unless skill forbids their turn. Then make what it allows instead."""
    lesson, skill = shooter.aimer.lesson, shooter.aimer.skill
    across = _turn_for(lesson.yaw.learner, command.yaw, senses.yaw.turn)
    up = _turn_for(lesson.pitch.learner, command.pitch, senses.pitch.turn)
    yaw, pitch = senses.yaw.angle + across, senses.pitch.angle + up
    shooter.target = wave.seat
    shooter.search_yaw, shooter.search_until_s = yaw, senses.time_s + 1.0
    put(shooter.aim_point, along(get(wave.eye), direction(yaw, pitch), wave.distance))
    too_fast = max(abs(across), abs(up)) > skill.turn_speed * TURN_S
    if too_fast or skill.lead < 1.0 or skill.correction < 1.0:
        lead = wrap(yaw - bearing(get(wave.outward))[0])
        withheld = lead * (1.0 - led_reach(wave, skill.lead) / wave.reach)
        plan_look(shooter.aimer, yaw - withheld, pitch)
        command.yaw, command.pitch = steer(shooter.aimer, senses.yaw, senses.pitch)
    else:
        send(lesson.yaw.memory, across, command.yaw)
        send(lesson.pitch.memory, up, command.pitch)


@kernel
def _turn_for(learner: Learner, request: float, previous: float) -> float:
    idle = corrected(learner, 0.0, previous)
    return (request - idle) / max(corrected(learner, 1.0, previous) - idle, 0.5)
