"""The whole Onno's outputs, and what becomes of them in another body or with limited skill.

Both need to know what turn a request is for. Its corrector, which is linear, can tell.
"""

import math

from aimy.aim.corrector.axes import TwinCorrector
from aimy.aim.corrector.learner import corrected
from aimy.aim.pipeline.hand import has_strokes
from aimy.aim.pipeline.sighting import RADIUS
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.bots.direct import hold_to_skill, turns_for
from aimy.bots.hindsight.wave import Wave
from aimy.bots.onno.network import Network, weight_matrices
from aimy.bots.onno.observation import PITCH_UNIT, YAW_UNIT
from aimy.bots.shooter import Shooter
from aimy.kernel.jit import kernel
from aimy.kernel.vec import along, direction, put, wrap, yaw_of
from aimy.settings.aim import BodySettings
from aimy.settings.clock import TURN_S

YAW, PITCH = 0, 1
"""The first two outputs. The first two inputs are the last turn on the same two axes."""
YAW_REQUEST, PITCH_REQUEST = 40.0, 10.0
"""The degrees that an output of 1 stands for."""


def fit_to_body(network: Network, twins: TwinCorrector) -> None:
    """Change the output layer of a network that was trained in the default body to suit this one.

    Otherwise its requests would make the view swing to and fro, with nothing to learn from.
    """
    home, outputs = BodySettings(), weight_matrices(network)[-1]
    for axis, alpha, learner, units in (
        (YAW, home.alpha, twins.yaw.learner, YAW_UNIT / YAW_REQUEST),
        (PITCH, home.pitch_alpha, twins.pitch.learner, PITCH_UNIT / PITCH_REQUEST),
    ):
        idle = corrected(learner, 0.0, 0.0)
        gain, carry = corrected(learner, 1.0, 0.0) - idle, corrected(learner, 0.0, 1.0) - idle
        # At home, turn = α·u + (1 − α)·previous. Here, request = gain·turn + carry·previous.
        outputs[axis] *= gain * alpha
        outputs[axis, axis] += (gain * (1.0 - alpha) + carry) * units


@kernel
def carry_out(shooter: Shooter, wave: Wave, senses: Senses, command: Command) -> None:
    """Note where the requests will point the view, and withhold the lead that skill denies."""
    across, up = turns_for(shooter.pipeline.corrector, senses, command)
    yaw, pitch = senses.yaw.angle + across, senses.pitch.angle + up
    shooter.target = wave.seat
    shooter.search_yaw, shooter.search_until_s = yaw, senses.time_s + 1.0
    put(shooter.pipeline.aim_point, along(wave.eye, direction(yaw, pitch), wave.distance))
    lead, share = wrap(yaw - yaw_of(wave.outward)), shooter.pipeline.skill.lead
    withheld = lead * (1.0 - share) * wave.flight_s / (TURN_S + wave.flight_s)
    are_turns = shooter.pipeline.corrector.yaw.learner.traits.has_model
    if are_turns and not has_strokes(shooter.pipeline.skill):
        # Its network takes it that the last turn was made, which a late body may not have done.
        behind = abs(wrap(shooter.pipeline.plan.yaw - senses.yaw.angle))
        command.fire = command.fire and math.radians(behind) * wave.distance < RADIUS
    hold_to_skill(shooter, senses, command, withheld, are_turns)
