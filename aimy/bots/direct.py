"""Skill for a bot that makes its own requests: the whole Onno, and a user's `think` or `act`.

To hold a request to a limit one must know what turn it is for. The bot's corrector can tell.
"""

from aimy.aim.corrector.axes import TwinCorrector, pitch_learner
from aimy.aim.corrector.learner import Learner, corrected, send
from aimy.aim.pipeline.hand import has_strokes
from aimy.aim.pipeline.sighting import RADIUS
from aimy.aim.pipeline.whole import aim_towards, look_towards
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.world import NOBODY
from aimy.bots.shooter import Shooter, send_requests
from aimy.kernel.jit import kernel
from aimy.kernel.vec import distance, wrap
from aimy.settings.clock import TURN_S


@kernel
def hold_to_skill(
    shooter: Shooter, senses: Senses, command: Command, withheld: float, are_turns: bool
) -> None:
    """Let the requests stand, unless skill forbids their turn or withholds some degrees of its
    yaw, or has a hand to make it. Then the pipeline turns for where they would have led.
    It always does if they `are_turns`: desired ones, and not requests at all."""
    pipeline, corrector = shooter.pipeline, shooter.pipeline.corrector
    across, up = turns_for(corrector, senses, command)
    yaw, pitch = senses.yaw.angle + across, senses.pitch.angle + up
    too_fast = max(abs(across), abs(up)) > pipeline.skill.turn_speed * TURN_S
    by_hand = has_strokes(pipeline.skill)
    if by_hand and shooter.target != NOBODY:
        apart = distance(senses.position, pipeline.aim_point)
        aim_towards(pipeline, senses, wrap(yaw - withheld), pitch, apart, RADIUS)
        send_requests(shooter, command)
    elif are_turns or by_hand or too_fast or withheld != 0.0 or pipeline.skill.correction < 1.0:
        look_towards(pipeline, senses, yaw - withheld, pitch)
        send_requests(shooter, command)
    else:
        pipeline.plan.yaw, pipeline.plan.pitch, pipeline.plan.tolerance = yaw, pitch, 0.0
        send(corrector.yaw.memory, across, command.yaw)
        send(corrector.pitch.memory, up, command.pitch)


@kernel
def turns_for(corrector: TwinCorrector, senses: Senses, command: Command) -> tuple[float, float]:
    across = _turn_for(corrector.yaw.learner, command.yaw, senses.yaw.turn)
    return across, _turn_for(pitch_learner(corrector), command.pitch, senses.pitch.turn)


@kernel
def _turn_for(learner: Learner, request: float, previous: float) -> float:
    idle = corrected(learner, 0.0, previous)
    return (request - idle) / max(corrected(learner, 1.0, previous) - idle, 0.5)
